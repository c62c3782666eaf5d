import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { GameName } from '../games/catalog.ts';
import { kitGamesAmong, writeKit } from '../submissions/building/kit.ts';
import type { SubmittedFile } from '../submissions/files.ts';
import { namesImportedBy } from '../submissions/finding/imports.ts';
import type { Command, TypedProgram } from '../submissions/sandbox/program.ts';
import { newFolder } from '../submissions/sandbox/scratch.ts';
import { wordsOf } from './bot-name.ts';

const INTERPRETER = /^(python[\d.]*|py|node)(\.exe)?$/i;

/** `python3 bot.py` would do nothing with a file that only defines fire(board), so the kit runs it. */
export function throughKit(command: Command): TypedProgram | undefined {
  const [program = '', path, ...more] = typeof command === 'string' ? wordsOf(command) : command;
  if (!INTERPRETER.test(basename(program)) || !path || more.length > 0) return undefined;
  const found = kitFileAt(path);
  if (!found) return undefined;
  const folder = newFolder();
  const kit = join(folder, writeKit(found.main, folder));
  return { command: [program, kit, path], games: found.games };
}

export function kitFileAt(path: string): { main: SubmittedFile; games: GameName[] } | undefined {
  const [main] = fileAt(path);
  if (!main) return undefined;
  const beside = namesImportedBy(main)
    .flatMap((name) => [name, name + extname(path)])
    .flatMap((name) => fileAt(join(dirname(path), name)));
  const games = kitGamesAmong(main, [main, ...beside]);
  return games.length > 0 ? { main, games } : undefined;
}

function fileAt(path: string): SubmittedFile[] {
  const isSource = /\.(py|[cm]?js)$/i.test(path) && existsSync(path) && statSync(path).isFile();
  return isSource ? [{ path: basename(path), bytes: readFileSync(path) }] : [];
}
