import { useEffect, useState } from 'react';
import type { HandIn, TaskDesk } from '../../../classes/tasks.ts';
import type { ClassWork } from '../../../client/class-work.ts';
import { randomToken } from '../../../client/random-token.ts';
import { untilAnswered } from '../../../client/retries.ts';
import { bySeat, type Pair, type Seat } from '../../../core/seat.ts';
import type { SavedGame } from '../../../wire/league.ts';
import { playBots } from '../../workshop/marking.ts';

export const GAMES_PER_DUEL = 5;

export interface Contender extends HandIn {
  readonly label: string;
}

export interface Duel {
  readonly wins: Pair<number>;
  readonly winner: Seat;
  /** The winner's last win, for the projector. */
  readonly game: SavedGame;
}

export function drawLots(contenders: readonly Contender[]): Contender[] {
  const lots = contenders.map((contender) => ({ contender, lot: randomToken() }));
  return lots.sort((a, b) => a.lot.localeCompare(b.lot)).map(({ contender }) => contender);
}

/** The first two in the line play, and the winner joins its end. That is a knockout, byes and all. */
export function afterDuel(line: readonly Contender[], { winner }: Duel): Contender[] {
  return [...line.slice(2), line[winner]!];
}

/** Plays the first two in the line. */
export function useDuel(
  work: ClassWork,
  { variant }: Pick<TaskDesk, 'variant'>,
  line: readonly Contender[],
): { duel?: Duel; error?: unknown } {
  const [outcome, setOutcome] = useState<{ line: unknown; duel?: Duel; error?: unknown }>();
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    async function play(): Promise<Duel> {
      const read = (seat: Seat) =>
        untilAnswered(() => work.read(line[seat]!, signal), { cancel: signal });
      const sides = await Promise.all([read(0), read(1)]);
      const names = bySeat((seat) => line[seat]!.label);
      const played = await playBots(sides, { variant, names, games: GAMES_PER_DUEL, signal });
      const winner = played.wins[0] >= played.wins[1] ? 0 : 1;
      const shown = played.games.findLast((game) => game.winner === winner) ?? played.games[0]!;
      return { wins: played.wins, winner, game: JSON.parse(shown.record) };
    }
    play().then(
      (duel) => setOutcome({ line, duel }),
      (error: unknown) => signal.aborted || setOutcome({ line, error }),
    );
    return () => leaving.abort();
  }, [work, variant, line]);
  return outcome?.line === line ? outcome : {};
}
