// What counts as "the program" in a submission: a bot, a server, a class or just a project.

import { posix } from 'node:path';
import { isRecord } from '../../core/settings.ts';
import { either } from '../../core/words.ts';
import { type Finding, verbatim } from '../../wire/findings.ts';
import { type SubmittedFile, wrappingOf } from '../files.ts';
import { FindingError } from '../findings.ts';
import { isArchive, isSource, languageOf } from '../languages.ts';
import { readRecipe, recipesAmong } from '../recipe.ts';
import { codeOf, textOf } from '../source-text.ts';
import {
  Ambiguous,
  ambiguous,
  chooseMain,
  NoWork,
  pathsOf,
  preferring,
  type Signs,
  stemOf,
  UNTOUCHED,
} from './main-file.ts';
import { isDependency, PROJECT_FILE, shallowest, workAmong } from './roles.ts';
import { distinct, type Starters } from './starters.ts';
import { workingFolderOf } from './working-folder.ts';

/** A test that starts the program has its own use for standard input. */
const STARTS_OTHERS = /\b(subprocess|child_process|unittest|pytest|ProcessBuilder)\b/;
const OTHER_LANGUAGE = /\.(ipynb|pyw|ts|rs|go|rb|kt|cs|php|swift|scala|hs|lua|pas|jar|sb3)$/i;
const DOCUMENT = /\.(pdf|docx?|odt|md|png|jpe?g)$/i;
const NAMED_FILES = 3;

export interface Found {
  readonly runs: string | null;
  readonly folder: string;
  readonly notes: readonly Finding[];
  /** Another file could be meant, so a program that fails to run proves nothing. */
  readonly needsTeacher?: boolean;
}

export interface Seek {
  /** Throws a sentence if there is nothing to run, or a choice to make. */
  find(files: readonly SubmittedFile[], starters: Starters): Found;
  /** Whether a command that we cannot read starts it, so that even hidden files such as `.env` count. */
  readonly isProject: boolean;
}

const BOT: Signs = {
  noun: 'bot',
  canRun: (file) => languageOf(file) !== undefined,
  // An input() with a prompt asks a person.
  code: /stdin|\b(input(?!\s*\(\s*f?["'][^"'])|readline|fileinput|cin|scanf|getchar|getline)\b|System\.in\b|\b(open|read\w*)\(\s*0\b|\b(def|function)\s+(fire\s*\(\s*board|knock\s*\(\s*row)\s*\)/i,
  name: /^(bot|main|__main__)$/i,
};

const SERVER: Signs = {
  noun: 'server',
  canRun: (file) => languageOf(file) === 'javascript' || languageOf(file) === 'python',
  code: /\.(listen|serve_forever|run_app|bind)\s*\(|createServer|HTTPServer|\b(Flask|FastAPI|uvicorn|bottle)\b/,
  name: /^(server|app|main|index|__main__)$/i,
};

export const seekBot: Seek = {
  isProject: false,
  find: (files, starters) =>
    byRecipe(files, BOT) ?? byMainFile(files, starters, BOT) ?? nothingToRun(files, BOT),
};

export const seekServer: Seek = {
  isProject: true,
  find: (files, starters) =>
    byRecipe(files, SERVER) ??
    byStartScript(files) ??
    byMainFile(files, starters, SERVER) ??
    nothingToRun(files, SERVER),
};

/** For a command that the teacher gives: only the folder in which to run it is sought. */
export const seekProject: Seek = {
  isProject: true,
  find(files, starters) {
    const own = files.filter(({ path }) => !isDependency(path));
    const isProjectFile = ({ path }: SubmittedFile): boolean =>
      PROJECT_FILE.test(posix.basename(path));
    const code = own.filter(
      (file) => isSource(file) || isProjectFile(file) || OTHER_LANGUAGE.test(file.path),
    );
    // A project of the student's own may lie in a folder beside the untouched starters.
    const written = code.filter((file) => !starters.has(file));
    const placing =
      written.some(isProjectFile) && !code.some((file) => isProjectFile(file) && starters.has(file))
        ? written
        : code;
    const wrapping = wrappingOf((placing.length > 0 ? placing : files).map(({ path }) => path));
    // A command names these folders itself, as in `python3 app/main.py`.
    const folder = wrapping.replace(/(^|\/)(src|app|lib|bin)\/.*/s, '$1').slice(0, -1) || '.';
    const isAtTop = own.some(
      (file) => isProjectFile(file) && `${posix.dirname(file.path)}/` === wrapping,
    );
    return { runs: null, folder: isAtTop ? wrapping.slice(0, -1) : folder, notes: [] };
  },
};

/** The Python or JavaScript file that defines a class of this name. Only the checker asks, in English. */
export function seekClass(name: string): Seek {
  const definition = new RegExp(
    `\\b(class|function)\\s+${name}\\b|\\b${name}\\s*=\\s*(class|function)\\b`,
    'i',
  );
  return {
    isProject: false,
    find(files, starters) {
      const sources = files.filter((file) => SERVER.canRun(file) && !isDependency(file.path));
      const work = new Set(workAmong(files));
      // Loading a lone file tells more of what is wrong with it than a search can.
      const defining = sources.filter(
        (file) => files.length === 1 || definition.test(codeOf(file)),
      );
      const likely = preferring(
        preferring(defining, (file) => work.has(file)),
        (file) => !starters.has(file),
      );
      const [main, ...rivals] = distinct(preferring(likely, (file) => codeOf(file).includes(name)));
      if (!main)
        throw new (files.every(({ path }) => DOCUMENT.test(path)) ? NoWork : FindingError)(
          verbatim(
            `No Python or JavaScript file in it defines the class ${name}${holding(files)}.`,
          ),
        );
      if (starters.has(main))
        return foundAt(main, [verbatim(`${main.path} is the starter, untouched.`)]);
      if (rivals.length > 0) throw ambiguousClass([main, ...rivals]);
      return foundAt(main);
    },
  };
}

function ambiguousClass(files: readonly SubmittedFile[]): Error {
  const paths = pathsOf(files).map((path) => (typeof path === 'number' ? `${path} more` : path));
  return new Ambiguous(
    verbatim(
      `Its class could be ${either(paths)}: keep just one of them, name the one that was handed out with --starter.`,
    ),
  );
}

function foundAt({ path }: SubmittedFile, notes: readonly Finding[] = []): Found {
  return { runs: path, folder: posix.dirname(path), notes };
}

function byRecipe(files: readonly SubmittedFile[], { noun }: Signs): Found | undefined {
  const [recipe, ...rivals] = recipesAmong(files);
  if (recipe && rivals.length > 0) throw ambiguous(noun, [recipe, ...rivals]);
  return recipe && readRecipe(recipe).run !== undefined ? foundAt(recipe) : undefined;
}

function byStartScript(files: readonly SubmittedFile[]): Found | undefined {
  const manifests = workAmong(files).filter(({ path }) => posix.basename(path) === 'package.json');
  const served = manifests.filter(({ path }) => !/(^|\/)(client|frontend)\//i.test(path));
  const [manifest, ...rivals] = shallowest(served.filter(hasStartScript));
  if (manifest && rivals.length > 0) throw ambiguous('server', [manifest, ...rivals]);
  return manifest && foundAt(manifest);
}

function hasStartScript({ path, bytes }: SubmittedFile): boolean {
  try {
    const { scripts } = JSON.parse(textOf(bytes));
    return isRecord(scripts) && typeof scripts.start === 'string';
  } catch (error) {
    throw new Error(`Its ${path} cannot be read (${(error as Error).message}).`);
  }
}

function byMainFile(
  files: readonly SubmittedFile[],
  starters: Starters,
  signs: Signs,
): Found | undefined {
  const choice = chooseMain(files, starters, signs);
  if (!choice) return undefined;
  const { main, notes, isStarter, hasRivals } = choice;
  const work = workAmong(files).filter((file) => !starters.has(file));
  const packed = work.find(isPacked);
  if (!isStarter) {
    const foreign = work.filter(
      (file) => OTHER_LANGUAGE.test(file.path) && !isJar(file) && signs.code.test(codeOf(file)),
    );
    // A notebook is exported, and TypeScript is compiled, to a file of the same name.
    const stems = new Set(files.filter(isSource).map(stemOf));
    const rivals = foreign.filter((file) => !stems.has(stemOf(file)));
    if (rivals.length > 0) throw ambiguous(signs.noun, [main, ...rivals]);
    const origin = foreign.find((file) => stemOf(file) === stemOf(main));
    const remarks: Finding[] = [];
    if (packed) remarks.push({ code: 'notUnpacked', values: { file: packed.path } });
    if (origin)
      remarks.push({ code: 'mayBeStale', values: { file: main.path, origin: origin.path } });
    return {
      runs: main.path,
      folder: workingFolderOf(main, files),
      notes: [...notes, ...remarks],
      needsTeacher: hasRivals || remarks.length > 0,
    };
  }
  const isProgram = (file: SubmittedFile): boolean =>
    isSource(file) && signs.code.test(codeOf(file)) && !STARTS_OTHERS.test(codeOf(file));
  const unread =
    packed ??
    work.find((file) => isSource(file) || OTHER_LANGUAGE.test(file.path)) ??
    files.find((file) => !isDependency(file.path) && isProgram(file) && !starters.has(file));
  if (unread) {
    throw new FindingError({
      code: 'besideStarter',
      values: { starter: main.path, file: unread.path, noun: signs.noun },
    });
  }
  if (starters.isTeachers(main)) throw new NoWork(UNTOUCHED);
  // Alone, one of our own bots is a fair entry: a teacher may add it to see how it does.
  return foundAt(main, [{ code: 'ourStarter', values: { file: main.path } }]);
}

function isJar({ path }: SubmittedFile): boolean {
  return /\.jar$/i.test(path);
}

function isPacked({ path }: SubmittedFile): boolean {
  return isArchive(path) && !/\.zip$/i.test(path);
}

function nothingToRun(files: readonly SubmittedFile[], { noun, code, canRun }: Signs): never {
  const archive = files.find(isPacked);
  if (archive) throw new FindingError({ code: 'otherArchive', values: { file: archive.path } });
  // A file of an unknown kind may be a program in a language that nobody thought of.
  const mayBeCode = (file: SubmittedFile): boolean =>
    /^(\.txt)?$/i.test(posix.extname(file.path))
      ? code.test(codeOf(file))
      : !DOCUMENT.test(file.path) && !canRun(file);
  const paths = files.slice(0, NAMED_FILES).map(({ path }) => path);
  const values = { noun, files: paths, held: files.length > NAMED_FILES ? 'more' : 'all' };
  throw new (files.some(mayBeCode) ? FindingError : NoWork)({ code: 'nothingToRun', values });
}

function holding(files: readonly SubmittedFile[]): string {
  const paths = files.slice(0, NAMED_FILES).map(({ path }) => path);
  return ` (it holds ${paths.join(', ')}${files.length > NAMED_FILES ? ' and more' : ''})`;
}
