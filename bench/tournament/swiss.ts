// The largest Swiss, with random results: how long each round takes to pair, and its view's size.
import { seeded } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import type { Seat } from '../../src/core/seat.ts';
import { presets } from '../../src/games/catalog.ts';
import { direct } from '../../src/tournament/director.ts';
import { MAX_SWISS_ENTRANTS } from '../../src/tournament/limits.ts';
import { type Entry, RULEBOOK } from '../../src/tournament/log.ts';
import { judgeStart } from '../../src/tournament/referee/event.ts';
import { chooseSettings } from '../../src/tournament/settings.ts';
import { extendTournament, openTournament } from '../../src/tournament/tournament.ts';
import { viewTournament } from '../../src/tournament/view.ts';
import { mainThreadMs } from './main-thread.ts';

export function benchSwiss(): void {
  const size = MAX_SWISS_ENTRANTS;
  const choices = {
    name: 'Bench',
    variant: presets.kayles,
    format: 'swiss',
    rounds: size / 2,
  } as const;
  const random = seeded('swiss');
  const given = { at: 0, random, newMatchId: () => 'm'.repeat(33) };
  let tournament = openTournament({
    ...unwrap(chooseSettings(choices, size, false)),
    id: 'bench',
    at: 0,
    rulebook: RULEBOOK,
    entrants: Array.from({ length: size }, (_, index) => ({ name: `player${index}` })),
    organiserHash: '',
    inviteHash: null,
  });
  tournament = extendTournament(tournament, unwrap(judgeStart(tournament, given)));
  const times: number[] = [];
  while (tournament.state !== 'over') {
    const began = mainThreadMs();
    const due = direct(tournament, given);
    tournament = extendTournament(tournament, due);
    times.push(mainThreadMs() - began);
    const results = due.flatMap((entry): Entry[] => {
      if (entry.type !== 'game') return [];
      const { at, pairing, match } = entry;
      return [
        { type: 'result', at, pairing, match, winner: random.below(2) as Seat, reason: 'resigned' },
      ];
    });
    tournament = extendTournament(tournament, results);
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
