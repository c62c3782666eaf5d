// The largest Swiss, with random results: how long each round takes to pair, and its view's size.
import { direct } from '../../src/tournament/director.ts';
import { MAX_SWISS_ENTRANTS } from '../../src/tournament/limits.ts';
import { extendTournament } from '../../src/tournament/tournament.ts';
import { viewTournament } from '../../src/tournament/view.ts';
import { gamesAmong, given, resultOf, startEvent } from './event.ts';
import { mainThreadMs } from './main-thread.ts';

export function benchSwiss(): void {
  const size = MAX_SWISS_ENTRANTS;
  let tournament = startEvent(size, { format: 'swiss', rounds: size / 2 });
  const times: number[] = [];
  while (tournament.state !== 'over') {
    const began = mainThreadMs();
    const due = direct(tournament, given);
    tournament = extendTournament(tournament, due);
    times.push(mainThreadMs() - began);
    tournament = extendTournament(tournament, gamesAmong(due).map(resultOf));
  }
  times.sort((a, b) => a - b);
  const at = (share: number): string => times[Math.ceil(share * times.length) - 1]!.toFixed(0);
  const kilobytes = JSON.stringify(viewTournament(tournament, 'spectator')).length / 1000;
  console.log(`A Swiss of ${size} with ${times.length} rounds`);
  console.log(
    `  ${'pairing a round'.padEnd(24)}p50 ${at(0.5)} ms, p99 ${at(0.99)} ms, worst ${at(1)} ms of the main thread`,
  );
  console.log(`  ${'the last view'.padEnd(24)}${kilobytes.toFixed(0)} KB`);
}
