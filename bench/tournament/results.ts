// The largest round robin: the size of the change that an entrant's page is sent for each result.

import { direct } from '../../src/tournament/director.ts';
import { MAX_ROUND_ROBIN_ENTRANTS } from '../../src/tournament/limits.ts';
import type { GameEntry } from '../../src/tournament/log.ts';
import type { Tournament } from '../../src/tournament/state.ts';
import { extendTournament } from '../../src/tournament/tournament.ts';
import { ownViewOf, sharedViewOf } from '../../src/tournament/view.ts';
import { writeSharedChange } from '../../src/wire/tournament-changes.ts';
import { gamesAmong, given, resultOf, startEvent } from './event.ts';

export function benchResults(): void {
  const live: GameEntry[] = [];
  function startGames(before: Tournament): Tournament {
    const due = direct(before, given);
    live.push(...gamesAmong(due));
    return extendTournament(before, due);
  }
  let tournament = startGames(startEvent(MAX_ROUND_ROBIN_ENTRANTS, { format: 'round-robin' }));
  const sizes: number[] = [];
  while (live.length > 0) {
    const ended = live.splice(given.random.below(live.length), 1);
    const before = sharedViewOf(tournament);
    tournament = startGames(extendTournament(tournament, ended.map(resultOf)));
    const own = JSON.stringify(ownViewOf(tournament, 'e1', 0));
    sizes.push(Buffer.byteLength(writeSharedChange(before, sharedViewOf(tournament)) + own));
  }
  sizes.sort((a, b) => a - b);
  const whole = JSON.stringify(sharedViewOf(tournament)).length / 1000;
  console.log(`A round robin of ${MAX_ROUND_ROBIN_ENTRANTS} with ${sizes.length} results`);
  console.log(
    `  ${'a result'.padEnd(24)}p50 ${sizes[sizes.length >> 1]} bytes, worst ${sizes.at(-1)} bytes to a page`,
  );
  console.log(`  ${'the last view'.padEnd(24)}${whole.toFixed(0)} KB`);
}
