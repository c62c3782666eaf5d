import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { isRecord } from '../core/settings.ts';
import { either } from '../core/words.ts';
import { type BotCommand, type Program, runGroup } from '../system/process-group.ts';
import { type EntryFile, writeFiles } from './files.ts';
import { executable, isCompiled, isSource, languageOf } from './languages.ts';
import { plainSource } from './source-text.ts';

const RECIPE = 'regatta.json';
const BUILD_PRODUCT = /\.(class|obj|pdb|ilk|gch)$|\.dSYM\//;
const ARCHIVE = /\.(zip|7z|rar|tar|tgz|gz|xz|bz2)$/i;
const BUILD_SECONDS = 120;
const SHOWN_LINES = 12;

let workFolder: string | undefined;
const present = new Set<string>();

/**
 * Builds an entry in a copy that lasts as long as this process. Whatever the bot writes goes there,
 * and leaves the entry as it was. Throws an error that tells the bot's author what is wrong.
 */
export async function buildEntry(
  given: readonly EntryFile[],
  signal?: AbortSignal,
): Promise<Program> {
  const files = given.map((file) =>
    isSource(file) ? { ...file, bytes: plainSource(file.bytes) } : file,
  );
  const [recipe] = shallowest(files.filter(isRecipe));
  const main = recipe ?? mainOf(files);
  const copy = newFolder();
  writeFiles(files, copy);
  const within = posix.dirname(main.path);
  const folder = join(copy, within);

  async function build(command: BotCommand): Promise<void> {
    const { status, output } = await runGroup({ command, folder }, BUILD_SECONDS, signal);
    if (status === 0) return;
    const what = status === null ? `did not end within ${BUILD_SECONDS} s` : 'failed';
    const lines = output.split(/\r?\n/).filter(Boolean).slice(0, SHOWN_LINES);
    throw new Error([`Its build ${what}.`, ...lines].join('\n'));
  }

  if (recipe) {
    const commands = readRecipe(recipe);
    if (commands.build) await build(commands.build);
    return { command: commands.run, folder };
  }
  const local = (file: EntryFile): EntryFile => ({ ...file, path: posix.basename(file.path) });
  const siblings = files.filter((file) => file !== main && posix.dirname(file.path) === within);
  const workspace = { folder, main: local(main), siblings: siblings.map(local), find, build };
  return { command: await languageOf(main)!(workspace), folder };
}

/** An entry that is compiled by convention is the same whether or not its author has built it. */
export function withoutBuildProducts(files: readonly EntryFile[]): readonly EntryFile[] {
  const [main] = candidatesIn(files);
  if (!main || !isCompiled(languageOf(main)) || files.some(isRecipe)) return files;
  const isProduct = (file: EntryFile): boolean =>
    BUILD_PRODUCT.test(file.path) || (languageOf(file) === executable && !isSource(file));
  return files.filter((file) => !isProduct(file));
}

function isRecipe({ path }: EntryFile): boolean {
  return posix.basename(path) === RECIPE;
}

/** The files that could be the bot. */
function candidatesIn(files: readonly EntryFile[]): EntryFile[] {
  const runnable = shallowest(files.filter(languageOf));
  const named = (name: string): EntryFile[] =>
    runnable.filter(({ path }) => posix.parse(path).name.toLowerCase() === name);
  const likely = [named('bot'), named('main'), runnable].find(({ length }) => length > 0) ?? [];
  // A program that lies beside a source was built from it, perhaps long ago or on another system.
  const sources = likely.filter((file) => languageOf(file) !== executable);
  return sources.length > 0 ? sources : likely;
}

function mainOf(files: readonly EntryFile[]): EntryFile {
  const [main, ...rivals] = candidatesIn(files);
  if (main && rivals.length === 0) return main;
  if (files.length === 0) throw new Error('It is empty.');
  if (!main && files.some(({ path }) => ARCHIVE.test(path))) {
    throw new Error('It is an archive: unpack it into a folder.');
  }
  const cause = main
    ? `Its bot could be ${either([main, ...rivals].slice(0, 5).map(({ path }) => path))}: name just one of them "bot",`
    : 'It has nothing to run: use JavaScript, Python, Java, C, C++ or an executable,';
  throw new Error(`${cause} or give its commands in a folder with a ${RECIPE}.`);
}

/** Unpacking an archive often puts a folder inside a folder. */
function shallowest(files: readonly EntryFile[]): EntryFile[] {
  const depthOf = ({ path }: EntryFile): number => path.split('/').length;
  const least = Math.min(...files.map(depthOf));
  return files.filter((file) => depthOf(file) === least);
}

function readRecipe({ bytes }: EntryFile): { build: string; run: string } {
  const shape = `Its ${RECIPE} must be like {"build": "make", "run": "./bot"}, where "build" is optional`;
  let recipe: unknown;
  try {
    recipe = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new Error(`${shape} (${(error as Error).message}).`);
  }
  const { build = '', run, ...unknown } = isRecord(recipe) ? recipe : { run: undefined };
  const valid = typeof build === 'string' && typeof run === 'string' && run.trim() !== '';
  if (!valid || Object.keys(unknown).length > 0) throw new Error(`${shape}.`);
  return { build, run };
}

async function find(...programs: string[]): Promise<string> {
  for (const program of programs) {
    if (present.has(program)) return program;
    // Windows and macOS keep stand-ins for programs that are not installed, and those fail here.
    const command = [program, program.startsWith('java') ? '-version' : '--version'];
    if ((await runGroup({ command }, BUILD_SECONDS)).status !== 0) continue;
    present.add(program);
    return program;
  }
  throw new Error(`It needs ${either(programs)}, which this machine does not have.`);
}

function newFolder(): string {
  if (workFolder === undefined) {
    const folder = mkdtempSync(join(tmpdir(), 'regatta-entries-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    workFolder = folder;
  }
  return mkdtempSync(join(workFolder, 'entry-'));
}
