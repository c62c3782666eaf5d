// The only code that knows what earlier releases left in a browser. Each step goes by the shape of
// what it finds, since a tab that has stayed open may still write an earlier one.
import type { Played } from '../../core/game.ts';
import { SEATS } from '../../core/seat.ts';
import { type MoveInput, PRESET_NAMES } from '../../games/catalog.ts';
import type { Setup } from '../games/battleship/parallax/setup.ts';
import type { GameResult } from '../progress/results.ts';
import { results } from './record.ts';
import { seats } from './seats.ts';
import { Stored } from './stored.ts';

/** Brings this browser's storage into the present shapes. It runs before any page reads it. */
export async function migrateStorage(): Promise<void> {
  replaceTitlesOfResults();
  nameParallaxSeats();
  await saveParallaxMoves();
}

/** 1.1.0 gave a result's rules as a title, such as "Battleship · Classic (10×10, 5 ships)". */
function replaceTitlesOfResults(): void {
  const kept: readonly (GameResult & { rules?: string })[] = results.get();
  if (!kept.some(({ rules }) => rules)) return;
  results.set(
    kept.map(({ rules, ...result }) => {
      if (!rules) return result;
      const word = /· (\S+)/.exec(rules)?.[1] ?? '';
      const name = { Normal: 'kayles', Misère: 'misere' }[word] ?? word.toLowerCase();
      const preset = PRESET_NAMES.find((each) => each === name);
      return { ...result, preset, scale: rules.match(/\d+/g)?.map(Number) };
    }),
  );
}

/** In 1.1.0 a seat's path was all that told a game of Parallax. */
function nameParallaxSeats(): void {
  const held = seats.get();
  if (!held.some(({ path, preset }) => path && !preset)) return;
  seats.set(held.map((seat) => (seat.path ? { preset: 'parallax', ...seat } : seat)));
}

/** 1.0.0 kept a tab's moves of Parallax beside its setup, and shared half-placed fleets between tabs. */
async function saveParallaxMoves(): Promise<void> {
  type Kept = Setup & { moves?: Played<MoveInput>[]; played?: number };
  const kept = new Stored<Kept | null>('parallax', null, 'tab').get();
  if (!kept?.moves) return;
  const { moves, played, ...setup } = kept;
  const { begin, draftOf } = await import('../games/battleship/parallax/use-parallax.ts');
  for (const seat of SEATS) {
    const shared = new Stored(`draft.parallax.${setup.options.size}.${seat}`, null);
    draftOf(setup, seat).set(shared.get() ?? undefined);
  }
  begin(setup, moves, played);
}
