import { describe, expect, test } from 'vitest';
import {
  fire,
  fleetOf,
  judge,
  newMatch,
  place,
  playAll,
  playAs,
  refusal,
} from '../../test/support/local-play.ts';
import { unwrap } from '../core/result.ts';
import { MAX_ENTRIES } from './log.ts';
import { computerToMove, extendMatch, statusOf } from './match.ts';
import { judgeResignation, judgeRewind } from './referee.ts';
import { viewMatch, viewMoves } from './view.ts';

const DONE_ALREADY = { ok: true, value: [] };
const STALE = refusal('stale-revision', 'Fetch it');
const RANDOM = { place: 'random' };
const knock = (...pins) => ({ knock: pins });

const empty = (rules = {}) => newMatch('quick', { fleet: fleetOf(3), ...rules });
const placed = (rules) => playAll(empty(rules), place('A1-A3'), place('C1-C3'));
const askRewind = (match, ply, revision) => judgeRewind(match, { seat: 0, at: 0, revision }, ply);
const rewind = (match, ply) => extendMatch(match, unwrap(askRewind(match, ply)));
const resign = (match, seat) =>
  extendMatch(match, unwrap(judgeResignation(match, { seat, at: 0 })));

describe('a move that names its revision', () => {
  test('is applied once when sent twice, even where the hit kept the turn', () => {
    const match = playAs(placed(), 0, fire('C1'), { revision: 2 });
    expect(judge(match, 0, { fire: 'c1' }, { revision: 2 })).toEqual(DONE_ALREADY);
    expect(judge(match, 0, fire('C2'), { revision: 2 })).toEqual(STALE);
    expect(judge(match, 0, fire('C2'), { revision: 3 }).value).toHaveLength(1);
  });

  test('is known again after the reply, and after the end', () => {
    const match = playAll(newMatch('kayles', { pins: 3 }), knock(0, 1), knock(2));
    expect(judge(match, 0, knock(1, 0), { revision: 0 })).toEqual(DONE_ALREADY);
    expect(judge(match, 1, knock(2), { revision: 1 })).toEqual(DONE_ALREADY);
    expect(judge(match, 0, knock(2), { revision: 1 })).toEqual(refusal('match-over'));
  });

  test('is not mistaken for the same move by the other seat', () => {
    expect(judge(playAll(placed(), fire('G7')), 1, fire('G7'), { revision: 2 })).toEqual(STALE);
  });

  test('is not made stale by the other fleet, and "random" can be sent again', () => {
    const half = playAs(empty(), 1, RANDOM, { revision: 0 });
    const both = playAs(half, 0, RANDOM, { revision: 0 });
    expect(judge(both, 0, RANDOM, { revision: 0 })).toEqual(DONE_ALREADY);
    expect(judge(both, 1, RANDOM, { revision: 0 })).toEqual(DONE_ALREADY);
    expect(judge(both, 0, place('A1-A3'), { revision: 0 })).toEqual(STALE);
  });

  test('is stale after a rewind, or if that revision is yet to come', () => {
    const match = rewind(playAll(placed(), fire('G7')), 2);
    expect(judge(match, 0, fire('F7'), { revision: 3 })).toEqual(STALE);
    expect(judge(match, 0, fire('F7'), { revision: 5 })).toEqual(STALE);
  });

  test('is not made stale by a pause, though it must wait for the resumption', () => {
    const paused = extendMatch(placed(), [{ type: 'pause', at: 0, spentMs: 0 }]);
    expect(judge(paused, 0, fire('C1'), { revision: 2 })).toEqual(refusal('match-paused'));
    const resumed = extendMatch(paused, [{ type: 'resume', at: 0 }]);
    expect(judge(resumed, 0, fire('C1'), { revision: 2 }).value).toHaveLength(1);
  });
});

test('nobody moves until the invited player joins', () => {
  const players = [{ name: 'North' }, { name: 'Guest', inviteHash: 'invite' }];
  const waiting = newMatch('kayles', {}, { players });
  expect(statusOf(waiting)).toEqual({ state: 'waiting' });
  expect(judge(waiting, 0, knock(0))).toEqual(refusal('match-waiting'));
  const join = {
    type: 'join',
    at: 0,
    seat: 1,
    name: 'South',
    tokenHash: 't',
    inviteHash: 'invite',
  };
  const joined = extendMatch(waiting, [join]);
  expect(viewMatch(joined, 0).players).toEqual([{ name: 'North' }, { name: 'South' }]);
  expect(judge(joined, 0, knock(0), { revision: 0 }).value).toHaveLength(1);
});

describe('rewinding', () => {
  const three = playAll(newMatch('kayles', { pins: 4 }), knock(0), knock(1), knock(2, 3));
  const position = (match) => {
    const { revision, ply, plies, view } = viewMatch(match, 0);
    return { revision, ply, plies, ...view };
  };

  test('goes back and forward, from a finished match too, and the revision only grows', () => {
    const back = rewind(three, 1);
    expect(position(back)).toEqual({ revision: 4, ply: 1, plies: 3, row: 'x!!!' });
    expect(viewMoves(back, 0)).toHaveLength(3);
    expect(statusOf(rewind(back, 3))).toEqual(statusOf(three));
  });

  test('the next move drops what lay ahead', () => {
    const branched = playAll(rewind(three, 1), knock(3));
    expect(position(branched)).toEqual({ revision: 5, ply: 2, plies: 2, row: 'x!!x' });
    expect(position(extendMatch(newMatch('kayles', { pins: 4 }), branched.log))).toEqual(
      position(branched),
    );
  });

  test('takes back a resignation', () => {
    expect(statusOf(rewind(resign(placed(), 0), 2))).toEqual({ state: 'playing', toMove: [0] });
  });

  test('is applied once when sent twice, and is stale after a move', () => {
    expect(askRewind(rewind(three, 1), 1, 3)).toEqual(DONE_ALREADY);
    expect(askRewind(three, 1, 2)).toEqual(STALE);
  });

  test.each([-1, 4, 0.5, Number.NaN])('to ply %d is refused', (ply) => {
    expect(askRewind(three, ply)).toEqual(refusal('no-such-ply', 'plies 0 to 3'));
  });

  test('must be allowed', () => {
    const match = newMatch('kayles', {}, { rewind: false });
    expect(askRewind(match, 0)).toEqual(refusal('rewind-not-allowed'));
  });

  test('makes the computer wait while moves lie ahead', () => {
    const players = [{ name: 'North' }, { name: 'Computer', computer: 'easy' }];
    const match = playAll(newMatch('kayles', {}, { players }), knock(0), knock(1), knock(2));
    expect(computerToMove(match)).toBe(1);
    expect(computerToMove(rewind(match, 1))).toBeUndefined();
    expect(computerToMove(rewind(rewind(match, 1), 3))).toBe(1);
  });
});

test('a seat may resign out of turn, once', () => {
  const match = resign(placed(), 1);
  expect(statusOf(match)).toEqual({ state: 'over', winner: 0, reason: 'resigned' });
  expect(judgeResignation(match, { seat: 0, at: 0 })).toEqual(refusal('match-over'));
  expect(judge(match, 0, fire('C1'))).toEqual(refusal('match-over'));
});

describe('the log limit', () => {
  const start = placed({ repeats: 'waste-turn', fleet: fleetOf(3), sinks: 'first-hit' });
  const wasted = Array.from({ length: MAX_ENTRIES - 3 }, (_, index) => ({
    type: 'move',
    at: 0,
    seat: index % 2,
    move: fire('G7'),
  }));
  const nearlyFull = extendMatch(start, wasted);

  test('ends a match of wasted shots with no winner, for good', () => {
    const full = playAll(nearlyFull, fire('G7'));
    expect(full.log).toHaveLength(5000);
    expect(statusOf(full)).toEqual({ state: 'over', winner: null, reason: 'move-limit' });
    expect(judge(full, 0, fire('C1'))).toEqual(refusal('match-over'));
    expect(askRewind(full, 0)).toEqual(refusal('match-over', '5000'));
    expect(viewMatch(full, 'spectator').view.boards[0].ships).toHaveLength(1);
  });

  test('lets the last entry win', () => {
    const won = playAll(nearlyFull, fire('A1'));
    expect(statusOf(won)).toEqual({ state: 'over', winner: 1, reason: 'fleet-sunk' });
  });
});
