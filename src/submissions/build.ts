import { posix } from 'node:path';
import { type Finding, outputOf } from '../wire/findings.ts';
import { c, cpp } from './building/c.ts';
import { java } from './building/java.ts';
import { kitGamesAmong, writeKit } from './building/kit.ts';
import { python } from './building/python.ts';
import type { Builder, Start, Workspace } from './building/workspace.ts';
import { writeFiles } from './files.ts';
import { isDependency } from './finding/roles.ts';
import { FindingError } from './findings.ts';
import { isSource, type Language, languageOf } from './languages.ts';
import { RECIPE, readRecipe } from './recipe.ts';
import type { Command, Sandbox, SubmittedProgram } from './sandbox/program.ts';
import { hasTool, runBuild } from './sandbox/run.ts';
import { newFolder } from './sandbox/scratch.ts';
import { attributed } from './sandbox/verdict.ts';
import { plainSource } from './source-text.ts';
import type { Submission } from './submission.ts';

const BUILD_SECONDS = 120;
const SHOWN_LINES = 12;
/** What a shell exits with when it cannot find a command. */
const NO_SUCH_COMMAND = 127;
/** How C's compilers and javac say that a library is not installed, or was not handed in. */
const NO_SUCH_LIBRARY =
  /fatal error: .*(No such file or directory|file not found)|package \S+ does not exist\s+import /;
const MANIFEST = 'package.json';
/** Node would warn of the package.json that `copyOf` adds. */
const QUIET = '--disable-warning=MODULE_TYPELESS_PACKAGE_JSON';

const BUILDERS: Readonly<Record<Language, Builder>> = {
  javascript: async ({ main, pathTo }) => ({
    command: [process.execPath, QUIET, pathTo(main.path)],
  }),
  shell: async ({ main, pathTo, find }) => ({ command: [await find('bash'), pathTo(main.path)] }),
  executable: async ({ main, pathTo }) => ({ command: [pathTo(main.path)] }),
  python,
  java,
  c,
  cpp,
};

/**
 * Builds a bot or a server in a copy that lasts as long as this process. Throws an error that tells
 * its author what is wrong, or a `MachineError`, which is none of the author's doing.
 */
export async function buildSubmission(
  submission: Submission,
  sandbox: Sandbox | null,
  signal?: AbortSignal,
  copy?: string,
): Promise<SubmittedProgram> {
  const { files, runs, folder, problem } = submission;
  const main = files.find(({ path }) => path === runs);
  if (!main) throw problem ? new FindingError(...problem) : new Error('It has nothing to run.');
  const place = { files: copy ?? copyOf(submission), within: folder, sandbox };

  async function build(command: Command): Promise<void> {
    const options = { seconds: BUILD_SECONDS, signal };
    const { status, output, exceeded } = await runBuild({ ...place, command }, options);
    if (status === 0) return;
    const lines = output.split(/\r?\n/).filter(Boolean).slice(0, SHOWN_LINES);
    const isLacking = status === NO_SUCH_COMMAND || NO_SUCH_LIBRARY.test(output);
    const printed = outputOf(lines.join('\n'));
    if (isLacking) throw new MissingTool({ code: 'buildLacks' }, ...printed);
    const how: Finding = exceeded
      ? { code: 'buildExceeded', values: exceeded }
      : { code: 'buildFailed' };
    throw new FindingError(how, ...printed);
  }

  if (posix.basename(main.path) === MANIFEST) return { ...place, command: 'npm start' };
  if (posix.basename(main.path) === RECIPE) {
    const recipe = readRecipe(main);
    if (recipe.build) await build(recipe.build);
    return { ...place, command: recipe.run! };
  }
  const pathTo = (path: string): string => `./${posix.relative(`/${folder}`, `/${path}`)}`;
  const find = (...programs: string[]): Promise<string> => findTool(programs, sandbox);
  const workspace = { copy: place.files, folder, files, main, pathTo, find, build };
  const start = await startOf(workspace).catch((error: unknown) => {
    throw attributed(error);
  });
  return { ...place, ...start };
}

async function startOf(workspace: Workspace): Promise<Start & Pick<SubmittedProgram, 'games'>> {
  const { copy, files, main, pathTo } = workspace;
  const start = await BUILDERS[languageOf(main)!](workspace);
  const games = kitGamesAmong(main, files);
  if (games.length === 0 || start.within !== undefined) return start;
  return { command: start.command.toSpliced(-1, 0, pathTo(writeKit(main, copy))), games };
}

export class MissingTool extends FindingError {}

/** The first of them that works. Throws a sentence if none does. */
export async function findTool(
  programs: readonly string[],
  sandbox: Sandbox | null,
): Promise<string> {
  for (const program of programs) if (await hasTool(program, sandbox)) return program;
  throw new MissingTool({ code: 'needsTool', values: { choices: programs } });
}

/** A temporary folder with its files, as compilers and shells want them. */
export function copyOf({ files }: Submission): string {
  const plain = files.map((file) =>
    isSource(file) && !isDependency(file.path) ? { ...file, bytes: plainSource(file.bytes) } : file,
  );
  // Node and npm climb until they find one, and would take that of some project above.
  const hasManifest = files.some(({ path }) => path.split('/')[0] === MANIFEST);
  const manifest = hasManifest ? [] : [{ path: MANIFEST, bytes: Buffer.from('{}\n') }];
  const folder = newFolder();
  try {
    writeFiles([...plain, ...manifest], folder);
  } catch (error) {
    throw attributed(error);
  }
  return folder;
}
