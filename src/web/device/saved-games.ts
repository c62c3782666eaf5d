import { LocalHandle, type LocalOptions } from '../../client/local-handle.ts';
import { newLocalMatch, type SavedMatch, saveMatch } from '../../client/saved-match.ts';
import { type Result, refuseInApp, unwrap } from '../../core/result.ts';
import { chooseVariant, type Move } from '../../games/catalog.ts';
import type { Question } from '../../match/computer-seat.ts';
import type { NewMatch } from '../../wire/match-requests.ts';
import { Stored } from '../storage/stored.ts';
import { WorkerPool } from '../ui/worker-pool.ts';

const computers = new WorkerPool<Question, Move>(
  () => new Worker(new URL('./computer-worker.ts', import.meta.url), { type: 'module' }),
);

export function savedGame(id: string): Stored<SavedMatch | null> {
  return new Stored<SavedMatch | null>(`game.${id}`, null);
}

/** A clocked game's time when it was last left. It holds only for the revision that it was at then. */
function leftAt(id: string): Stored<{ revision: number; time: number } | null> {
  return new Stored<{ revision: number; time: number } | null>(`left-at.${id}`, null);
}

/** It is kept apart from the game, whose every change makes other tabs open it afresh. */
export function noteTimeUsed(handle: LocalHandle): void {
  const { revision, clock } = handle.state().seen[0]!.view;
  if (clock?.running && savedGame(handle.id).get()?.log.length === revision) {
    leftAt(handle.id).set({ revision, time: handle.time() });
  }
}

export function saveGame(saved: SavedMatch): void {
  savedGame(saved.setup.id).set(saved);
}

/** Makes on this device the match that a server would have made, and returns its id. */
export function createGame({ preset, rules, first, ...wish }: NewMatch): string {
  const variant = unwrap(chooseVariant(preset, rules));
  const match = newLocalMatch({ ...wish, variant, first: first === 'random' ? undefined : first });
  saveGame(saveMatch(match));
  return match.setup.id;
}

export function openGame(id: string, options?: LocalOptions): Result<LocalHandle> {
  const stored = savedGame(id);
  if (stored.text() === null) {
    return refuseInApp('not-on-device');
  }
  const [saved, left] = [stored.get(), leftAt(id).get()];
  return LocalHandle.load(saved, {
    closedAt: left?.revision === saved?.log?.length ? left?.time : undefined,
    think: (question, signal) => computers.ask(question, signal),
    onSave: saveGame,
    ...options,
  });
}
