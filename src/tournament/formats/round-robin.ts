import { bySeat } from '../../core/seat.ts';
import { MAX_ROUND_ROBIN_ENTRANTS } from '../limits.ts';
import { newPairing, type Pairing } from '../pairing.ts';
import { rankTable } from '../standings.ts';
import { entrantOf, lastRoundOf } from '../state.ts';
import type { Format } from './format.ts';

export const roundRobin: Format = {
  title: 'Round robin',
  maxEntrants: MAX_ROUND_ROBIN_ENTRANTS,
  knockout: false,
  accepts: [],

  size: ({ entrants }) => ({
    pairings: (entrants * (entrants - 1)) / 2,
    stages: entrants - 1 + (entrants % 2),
  }),

  /** The circle method: one stays put while the rest turn. In an odd field, one sits out. */
  plan(field) {
    const pairings: Pairing[] = [];
    const circle = field.length % 2 === 0 ? [...field] : [...field, null];
    for (let round = 1; round < circle.length; round++) {
      for (let line = 0; line < circle.length / 2; line++) {
        const [one, two] = [circle[line], circle.at(-1 - line)];
        if (one && two) pairings.push(newPairing(pairings.length, 'main', round, [one, two]));
      }
      circle.splice(1, 0, ...circle.splice(-1));
    }
    return pairings;
  },

  admit(tournament, latecomer) {
    const { field, pairings } = tournament;
    const round = lastRoundOf(tournament) + 1;
    return field.map((rival, index) =>
      newPairing(pairings.length + index, 'main', round + index, [rival, latecomer]),
    );
  },

  /** Along the order of the lots, everyone starts against every other opponent. So do latecomers. */
  starter(tournament, opponents) {
    const [one, two] = bySeat((seat) => entrantOf(tournament, opponents[seat]).lot!);
    return one < two === ((one + two) % 2 === 1) ? 0 : 1;
  },

  rank: (tournament) =>
    rankTable(tournament, ['headToHead', 'sonnebornBerger', 'gameDifference', 'lot']),
};
