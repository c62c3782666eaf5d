import { expect, test, vi } from 'vitest';
import { newMatch, playAll } from '../../test/support/local-play.ts';
import { games } from '../games/catalog.ts';
import { extendMatch, openMatch } from './match.ts';
import { viewMatch } from './view.ts';

const PINS = 1000;
const knocks = (from, count, step) =>
  Array.from({ length: count }, (_, index) => ({ knock: [from + step * index] }));
const rowOf = (left, right = 0) =>
  'x'.repeat(left) + '!'.repeat(PINS - left - right) + 'x'.repeat(right);

// 900 pins fall from the left. Play goes back to ply 300, and 500 more fall from the right.
const straight = playAll(newMatch('kayles', { pins: PINS }), ...knocks(0, 900, 1));
const rewound = extendMatch(straight, [{ type: 'rewind', at: 0, seat: 0, ply: 300 }]);
const branched = playAll(rewound, ...knocks(PINS - 1, 500, -1));
const reloaded = extendMatch(openMatch(branched.setup), branched.log.slice());

test.each([0, 255, 256, 257, 300, 511, 512, 513, 768, 799])(
  'ply %d of a long line is right on either branch, and is replayed from nearby',
  (ply) => {
    const play = vi.spyOn(games.kayles, 'play');
    const rowAt = (match) => viewMatch(match, 0, undefined, ply).view.row;
    const onBranch = rowOf(Math.min(ply, 300), Math.max(0, ply - 300));
    expect([straight, rewound].map(rowAt)).toEqual([rowOf(ply), rowOf(ply)]);
    expect([branched, reloaded].map(rowAt)).toEqual([onBranch, onBranch]);
    expect(play.mock.calls.length).toBeLessThan(4 * 256);
    play.mockRestore();
  },
);
