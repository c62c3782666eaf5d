import { describe, expect, test } from 'vitest';
import { fire, newMatch, playAs } from '../../test/support/local-play.ts';
import { clockOf, timeoutOf } from './clock.ts';
import { extendMatch } from './match.ts';
import { viewMatch } from './view.ts';

// Times are written in seconds.
const at = (seconds) => ({ at: seconds * 1000 });
const moment = (now, restarted = 0) => ({ now: now * 1000, restartedAt: restarted * 1000 });
const left = (match, ...times) => clockOf(match, moment(...times)).remainingMs / 1000;
const ending = (match, ...times) => timeoutOf(match, moment(...times));

const timed = (preset, setup) =>
  newMatch(preset, {}, { secondsPerMove: 10, rewind: false, ...at(100), ...setup });
const pause = (match, seconds) => {
  const { spentMs } = clockOf(match, moment(seconds));
  return extendMatch(match, [{ type: 'pause', ...at(seconds), spentMs }]);
};
const resume = (match, seconds) => extendMatch(match, [{ type: 'resume', ...at(seconds) }]);

const RANDOM = { place: 'random' };
const COMPUTER = { name: 'Computer', computer: 'easy' };
const ABANDONED = { winner: null, reason: 'abandoned' };

test('there is no clock by default', () => {
  expect(ending(newMatch('kayles'), 1e6)).toBeUndefined();
  expect(viewMatch(newMatch('kayles'), 0).clock).toBeNull();
});

test('each move gets the whole time, and the seat that runs out loses', () => {
  const match = playAs(timed('kayles'), 0, { knock: [0] }, at(107));
  expect(left(timed('kayles'), 107)).toBe(3);
  expect(viewMatch(match, 0, moment(108)).clock).toEqual({
    secondsPerMove: 10,
    remainingMs: 9000,
    paused: false,
    running: true,
  });
  expect(ending(match, 116.999)).toBeUndefined();
  expect(ending(match, 117)).toEqual({ winner: 0, reason: 'timeout' });
  expect(left(match, 500)).toBe(0);
});

test('a server whose time is behind gives no extra time', () => {
  expect(left(timed('kayles'), 90)).toBe(10);
});

describe('placing', () => {
  const half = playAs(timed('quick'), 1, RANDOM, at(125));

  test('gets four times as long, and one fleet does not reset the clock for the other', () => {
    expect(left(half, 130)).toBe(10);
    expect(ending(half, 140)).toEqual({ winner: 1, reason: 'timeout' });
  });

  test('starts again for the second fleet where the seats may share a screen', () => {
    expect(left(playAs(timed('quick', { rewind: true }), 1, RANDOM, at(125)), 130)).toBe(35);
  });

  test('is abandoned if both seats run out', () => {
    expect(ending(timed('quick'), 140)).toEqual(ABANDONED);
  });

  test('ends with the second fleet, which starts the clock for the first shot', () => {
    const both = playAs(half, 0, RANDOM, at(135));
    expect(left(both, 136)).toBe(9);
    expect(left(playAs(both, 0, fire('A1'), at(144)), 146)).toBe(8);
  });
});

test('no clock runs for the computer, or once the match is over', () => {
  const players = [COMPUTER, { name: 'South' }];
  expect(ending(timed('kayles', { players }), 1e6)).toBeUndefined();
  expect(ending(timed('quick', { players }), 140)).toEqual({ winner: 0, reason: 'timeout' });
  const over = extendMatch(timed('kayles'), [{ type: 'end', ...at(101), ...ABANDONED }]);
  expect(ending(over, 1e6)).toBeUndefined();
});

test('the clock starts when the invited player joins', () => {
  const waiting = timed('kayles', { players: [{ name: 'North' }, { name: '', inviteHash: 'i' }] });
  expect(ending(waiting, 1e6)).toBeUndefined();
  const join = { type: 'join', ...at(900), seat: 1, name: 'S', tokenHash: 't', inviteHash: 'i' };
  expect(left(extendMatch(waiting, [join]), 904)).toBe(6);
});

test('a rewind starts the clock again, and a new name does not', () => {
  const after = (entry) => extendMatch(timed('kayles'), [{ ...entry, seat: 0, ...at(108) }]);
  expect(left(after({ type: 'rewind', ply: 0 }), 109)).toBe(9);
  expect(left(after({ type: 'rename', name: 'East' }), 109)).toBe(1);
});

test('downtime is charged to nobody', () => {
  expect(left(timed('kayles'), 502, 500)).toBe(8);
  expect(left(playAs(timed('kayles'), 0, { knock: [0] }, at(505)), 506, 500)).toBe(9);
});

describe('a pause', () => {
  const paused = pause(timed('kayles'), 103);

  test('holds the clock, which then goes on from where it was', () => {
    expect(left(paused, 5000)).toBe(7);
    expect(viewMatch(paused, 0, moment(5000)).clock).toMatchObject({
      paused: true,
      running: false,
    });
    expect(left(resume(paused, 200), 202)).toBe(5);
    expect(left(resume(pause(resume(paused, 200), 202), 300), 301)).toBe(4);
  });

  test('saves a seat whose time had just run out, until play resumes', () => {
    const late = pause(timed('kayles'), 111);
    expect(ending(late, 150)).toBeUndefined();
    expect(ending(resume(late, 200), 200)).toEqual({ winner: 1, reason: 'timeout' });
  });

  test('is forgotten after the next move, or after downtime', () => {
    const resumed = resume(paused, 200);
    expect(left(playAs(resumed, 0, { knock: [0] }, at(201)), 202)).toBe(9);
    expect(left(resumed, 501, 500)).toBe(9);
  });
});

describe('in a tournament', () => {
  const paired = (noShowSeconds) =>
    timed('kayles', { tournament: { id: 't', pairing: 'p', noShowSeconds } });

  test("each player's first move has the no-show limit instead", () => {
    const one = playAs(paired(60), 0, { knock: [0] }, at(150));
    expect(viewMatch(one, 1, moment(160)).tournament.noShowMs).toBe(50_000);
    expect(ending(one, 210)).toEqual({ winner: 0, reason: 'timeout' });
    expect(left(playAs(one, 1, { knock: [1] }, at(200)), 201)).toBe(9);
    expect(ending(paired(null), 1e6)).toBeUndefined();
  });

  test('whoever has opened the game is present, though the first move is theirs', () => {
    const came = extendMatch(paired(60), [{ type: 'arrive', ...at(150), seat: 0 }]);
    expect(ending(came, 160)).toEqual({ winner: 0, reason: 'timeout' });
    const both = extendMatch(came, [{ type: 'arrive', ...at(151), seat: 1 }]);
    expect(ending(both, 160)).toEqual({ winner: 1, reason: 'timeout' });
  });

  test('a no-show loses only to someone who came', () => {
    expect(ending(paired(60), 160)).toEqual(ABANDONED);
    const came = extendMatch(paired(60), [{ type: 'arrive', ...at(150), seat: 1 }]);
    expect(ending(came, 160)).toEqual({ winner: 1, reason: 'timeout' });
  });
});

test.each([
  ['one delay', [[101, 103]], 4],
  ['one before the move', [[90, 101]], 3],
  ['one that is not over', [[106, 120]], 4],
  [
    'two that overlap',
    [
      [102, 104],
      [101, 105],
      [104, 106],
    ],
    7,
  ],
  ["another match's", [[101, 103, 'another']], 2],
  ["this match's own", [[101, 103, 'this']], 4],
])('after 8 s of 10 with %s', (_, spans, remaining) => {
  const delays = spans.map(([from, to, log]) => ({ from: from * 1000, to: to * 1000, log }));
  const clock = clockOf(timed('kayles', { id: 'this' }), { ...moment(108), delays });
  expect(clock.remainingMs).toBe(remaining * 1000);
});
