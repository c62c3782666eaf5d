import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import { LocalHandle, type LocalOptions } from '../../../../client/local-handle.ts';
import { loadMatch, type SavedMatch } from '../../../../client/saved-match.ts';
import type { Played } from '../../../../core/game.ts';
import { unwrap } from '../../../../core/result.ts';
import { SEATS, type Seat } from '../../../../core/seat.ts';
import type { MoveInput } from '../../../../games/catalog.ts';
import { openGame, savedGame, saveGame } from '../../../device/saved-games.ts';
import { forgetSeat, keepSeat } from '../../../storage/seats.ts';
import { Stored } from '../../../storage/stored.ts';
import { type StoredDraft, storedDraft } from '../placing/use-draft.ts';
import { firstPly, matchOf, type Setup, STANDARD } from './setup.ts';

interface TabGame extends Setup {
  /** The saved game, from the players' first move on. */
  readonly id?: string;
}

// A reload keeps the game, and a new tab has one of its own.
const tabGame = new Stored<TabGame>('parallax', STANDARD, 'tab');

const storedSetup = (id: string): Stored<Setup | null> =>
  new Stored<Setup | null>(`parallax.${id}`, null);

export function draftOf({ options }: Setup, seat: Seat): StoredDraft {
  return storedDraft(`parallax.${options.size}.${seat}`, 'tab');
}

interface Game {
  readonly setup: Setup;
  readonly handle: LocalHandle;
}

/** A game in which somebody has moved is kept with the device's other games. */
function keep(setup: Setup, saved: SavedMatch): void {
  const { id } = saved.setup;
  saveGame(saved);
  storedSetup(id).set(setup);
  tabGame.set({ ...setup, id });
  keepSeat({ id, tokens: [], path: `/parallax?game=${id}`, preset: 'parallax' });
}

function optionsFor(setup: Setup): LocalOptions {
  return { viewers: ['spectator'], onSave: (saved) => keep(setup, saved) };
}

export function begin(
  setup: Setup,
  moves: readonly Played<MoveInput>[] = [],
  played?: number,
): Game {
  const saved = unwrap(matchOf(setup, moves, played));
  if (moves.length > 0) keep(setup, saved);
  else tabGame.set(setup);
  return { setup, handle: unwrap(LocalHandle.load(saved, optionsFor(setup))) };
}

function reopen(id: string | null | undefined): Game | undefined {
  const setup = id && storedSetup(id).get();
  if (!setup) return undefined;
  const handle = openGame(id, optionsFor(setup));
  if (!handle.ok) return undefined;
  tabGame.set({ ...setup, id });
  return { setup, handle: handle.value };
}

function resume(): Game {
  const { id, ...setup } = tabGame.get();
  return reopen(id) ?? begin(setup);
}

export interface Parallax extends Game {
  newGame(setup: Setup): void;
  /** Who starts is part of a match's setup, so the fleets placed so far move to a new match. */
  drawStart(): void;
}

/** This tab's game, or the one that the address names. */
export function useParallax(): Parallax {
  const [query, setQuery] = useSearchParams();
  const linked = query.get('game');
  const [game, setGame] = useState(() => reopen(linked) ?? resume());
  const { setup, handle } = game;
  const { id } = handle;

  useEffect(() => {
    if (linked) setQuery({}, { replace: true });
  }, [linked, setQuery]);
  useEffect(() => savedGame(id).onChangeElsewhere(() => setGame(resume())), [id]);

  return {
    ...game,
    newGame(next) {
      for (const seat of SEATS) draftOf(next, seat).set(undefined);
      setGame(begin(next));
    },
    drawStart() {
      const { line, ply } = unwrap(loadMatch(handle.save()));
      // A game that was taken back to its start stays in Games, as far as it had come.
      if (line.some(({ move }) => 'fire' in move)) void handle.rewind(line.length);
      else forgetSeat({ id, tokens: [] });
      const drawn = Math.random() < 0.5 ? 0 : 1;
      setGame(begin({ ...setup, drawn }, line.slice(firstPly(setup.options), ply)));
    },
  };
}
