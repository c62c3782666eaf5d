// Whatever the rules, these hold for every game played at random.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pick, seeded } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { chooseVariant, GAME_NAMES, games, PRESET_NAMES } from '../../src/games/catalog.ts';
import { extendMatch, openMatch, seatsToMove, statusOf } from '../../src/match/match.ts';
import { judgeRewind } from '../../src/match/referee.ts';
import { viewMatch, viewMatchJson, viewMoves } from '../../src/match/view.ts';
import { newMatch, playAs, randomMove } from '../support/local-play.ts';
import { anySettings, firstPresetOf } from '../support/settings.ts';
import { sized } from '../support/sized.ts';

const VIEWERS = [0, 1, 'spectator'];
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const position = ({ status, view, ply }) => ({ status, view, ply });

function frozen(value) {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  for (const inner of Object.values(Object.freeze(value))) frozen(inner);
  return value;
}

/** The match after each move. Each is frozen, so that a move which mutated one would throw. */
function playOut(start, random) {
  const stages = [frozen(start)];
  for (let match = start; seatsToMove(match).length > 0; ) {
    const seat = pick(seatsToMove(match), random);
    match = frozen(playAs(match, seat, randomMove(match, seat, random), { random }));
    stages.push(match);
  }
  return stages;
}

/** Referees that share no code with the games. They judge a match that has ended. */
const REFEREES = {
  kayles({ rules, status, view }, mover) {
    const winner = rules.lastPin === 'wins' ? mover : 1 - mover;
    expect(status).toEqual({ state: 'over', winner, reason: 'last-pin' });
    expect(view.row).toBe('x'.repeat(rules.pins));
  },
  battleship({ rules, status, view }, mover) {
    expect(status).toEqual({ state: 'over', winner: mover, reason: 'fleet-sunk' });
    const sunk = view.boards.map(({ shots }) => shots.filter(({ result }) => result === 'sunk'));
    expect(sunk[1 - mover]).toHaveLength(rules.fleet.length);
    expect(sunk[mover].length).toBeLessThan(rules.fleet.length);
    for (const { ships, shots } of view.boards) {
      expect(shots.map(({ result }) => result)).toEqual(truthOf(ships, shots, rules));
    }
  },
};

function expectRightfulWinner(match) {
  const ended = viewMatch(match, 'spectator');
  expect(games[ended.game].reasons).toContain(ended.status.reason);
  REFEREES[ended.game]?.(ended, match.line.at(-1).seat);
}

/** What each shot should have answered, worked out from the revealed fleet without the engine. */
function truthOf(ships, shots, { sinks }) {
  const spent = new Set();
  return shots.map(({ cell }) => {
    if (spent.has(cell)) return 'repeat';
    const cells = ships.find((ship) => ship.cells.includes(cell))?.cells;
    for (const part of cells && sinks === 'first-hit' ? cells : [cell]) spent.add(part);
    if (!cells) return 'miss';
    return cells.every((part) => spent.has(part)) ? 'sunk' : 'hit';
  });
}

function expectSameJson(match, viewer, ply) {
  const view = viewMatch(match, viewer, undefined, ply);
  expect(viewMatchJson(match, viewer, undefined, ply)).toBe(JSON.stringify(view));
}

function checkGame(preset, rules, seed) {
  const random = seeded(seed);
  const stages = playOut(newMatch(preset, rules, { first: random.below(2) }), random);
  const live = stages.at(-1);
  expectRightfulWinner(live);
  for (const stage of stages) expectSameJson(stage, pick(VIEWERS, random));

  const reloaded = extendMatch(openMatch(throughJson(live.setup)), throughJson(live.log));
  expect(reloaded).toEqual(live);
  expect(throughJson(viewMoves(reloaded, 0))).toEqual(viewMoves(live, 0));

  let rewound = live;
  for (const ply of [random.below(live.ply), 0, random.below(live.ply), live.ply]) {
    rewound = extendMatch(rewound, unwrap(judgeRewind(rewound, { seat: 0, at: 0 }, ply)));
    expect(rewound.state).toEqual(stages[ply].state);
    for (const viewer of VIEWERS) {
      const then = position(viewMatch(stages[ply], viewer));
      expect(position(viewMatch(rewound, viewer))).toEqual(then);
      expect(position(viewMatch(live, viewer, undefined, ply))).toEqual(then);
      expectSameJson(rewound, viewer);
      expectSameJson(live, viewer, ply);
    }
  }
  expect(statusOf(rewound)).toEqual(statusOf(live));
}

test.each(PRESET_NAMES)('%s ends, reloads and rewinds', (preset) => {
  for (const seed of [1, 2, 3]) checkGame(preset, {}, seed);
});

test.each(GAME_NAMES)('any mix of %s settings ends, reloads and rewinds', (game) => {
  const preset = firstPresetOf(game);
  const accepted = anySettings(game).filter((rules) => chooseVariant(preset, rules).ok);
  fc.assert(
    fc.property(accepted, fc.nat(), (rules, seed) => checkGame(preset, rules, seed)),
    { numRuns: sized(60, 300) },
  );
});
