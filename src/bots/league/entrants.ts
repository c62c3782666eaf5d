import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildEntry, withoutBuildProducts } from '../../submissions/build.ts';
import { type EntryFile, fingerprintOf, readFiles, writeFiles } from '../../submissions/files.ts';
import type { Player } from '../contest/player.ts';
import type { FoundEntry } from './folder.ts';

/** One version of an entry, or one level of the computer. */
export interface Entrant {
  readonly name: string;
  readonly fingerprint: string;
  /** Missing until it is built, which is put off until it has a game to play. */
  player?: Player;
  /** Its lasting copy, which a resubmission cannot change in the middle of a run. */
  readonly copy?: string;
}

/** Reads an entry, and keeps a copy of each of its versions under `home`. */
export function enter({ name, path }: FoundEntry, home: string): Entrant {
  let files: readonly EntryFile[];
  try {
    files = withoutBuildProducts(readFiles(path));
  } catch (error) {
    return { name, fingerprint: '', player: { name, problem: (error as Error).message } };
  }
  const fingerprint = fingerprintOf(files);
  const copy = join(home, 'versions', `${name} ${fingerprint}`);
  if (!existsSync(copy)) {
    const unfinished = join(home, 'versions', '.unfinished');
    rmSync(unfinished, { recursive: true, force: true });
    writeFiles(files, unfinished);
    renameSync(unfinished, copy);
  }
  return { name, fingerprint, copy };
}

/** Gives each its `player`, unless the signal comes first. */
export async function buildAll(
  entrants: readonly Entrant[],
  atOnce: number,
  signal: AbortSignal,
): Promise<void> {
  const waiting = entrants.filter(({ player }) => !player).values();
  async function buildSome(): Promise<void> {
    for (const entrant of waiting) {
      const { name, copy } = entrant;
      const player = await buildEntry(readFiles(copy!), signal).then(
        (entry) => ({ name, entry }),
        ({ message }: Error) => ({ name, problem: message }),
      );
      if (signal.aborted) return;
      entrant.player = player;
    }
  }
  await Promise.all(Array.from({ length: atOnce }, buildSome));
}

export function problemOf({ player }: Entrant): string | undefined {
  return player && 'problem' in player ? player.problem : undefined;
}
