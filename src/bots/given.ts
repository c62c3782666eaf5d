import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { buildEntry } from '../submissions/build.ts';
import { readFiles } from '../submissions/files.ts';
import { languageNamedBy, opensAsProgram } from '../submissions/languages.ts';
import { printable } from '../system/printable.ts';
import type { BotCommand, Program } from '../system/process-group.ts';
import { excerpt } from './fault.ts';

/** What a user gave for a bot: a command, or the path of an entry, which is built as in a league. */
export async function programFor(command: BotCommand): Promise<Program> {
  const [path = '', ...args] = [command].flat();
  if (path.trim() === '') throw new Error("The bot's command is empty.");
  if (args.length > 0 || !existsSync(path)) return { command };
  if (runsWhereItIs(path)) return { command: /\s/.test(path) ? [path] : command };
  try {
    return await buildEntry(readFiles(path));
  } catch (error) {
    const [cause, ...output] = (error as Error).message.split('\n');
    if (output.length > 0) console.error(output.map(printable).join('\n'));
    throw new Error(`Cannot run ${excerpt(path)}. ${cause}`);
  }
}

/** Such a file is a command, and may rely on its own folder and on the user's. */
function runsWhereItIs(path: string): boolean {
  if (!statSync(path).isFile()) return false;
  if (process.platform === 'win32') return /\.(exe|bat|cmd)$/i.test(path);
  try {
    accessSync(path, constants.X_OK);
  } catch {
    return false;
  }
  const isSource = languageNamedBy(path) && !path.endsWith('.sh');
  return path.includes('/') && (!isSource || opensAsProgram(readFileSync(path)));
}
