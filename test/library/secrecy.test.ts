// Two matches that differ only in a ship that nobody has hit must look the same from outside.
import { describe, expect, test } from 'vitest';
import { allCells, formatCell } from '../../src/games/battleship/cell.ts';
import { extendMatch, seatsToMove } from '../../src/match/match.ts';
import { viewMatch, viewMoves } from '../../src/match/view.ts';
import { fire, fleetOf, judge, newMatch, place, playAll, playAs } from '../support/local-play.ts';

const BOARD = { rows: 5, columns: 7, fleet: fleetOf(3, 2), directions: ['vertical'] };
const HIDING_PLACES = ['G1-G2', 'E4-E5'];
const TARGETS = 'A1 B1 A2 A3 B2 B3 C4 D1 D2 D3 B4 B5'.split(' ');

/** All that seat 0 and a spectator can learn: views of every ply, history, and verdicts. */
function outsideOf(match) {
  const cells = allCells(match.setup.variant.rules).map(formatCell);
  const attempts = [...cells.map(fire), fire('Z9'), fire('G1 G2'), place('A1-A3 G1-G2')];
  const plies = Array.from({ length: match.line.length + 1 }, (_, ply) => ply);
  return {
    verdicts: attempts.map((move) => judge(match, 0, move)),
    seen: [0, 'spectator'].map((viewer) => ({
      views: plies.map((ply) => viewMatch(match, viewer, undefined, ply)),
      moves: viewMoves(match, viewer),
    })),
  };
}

/** The match after each move, as seat 0 sinks one ship and misses the hidden one. */
function stagesOf(preset, rules, hidden) {
  const start = newMatch(preset, { ...BOARD, ...rules });
  const stages = [playAs(start, 1, place(`A1-A3 ${hidden}`))];
  if (!start.setup.variant.rules.solo) stages.push(playAll(stages[0], place('A1-A3 G4-G5')));
  const left = [[...TARGETS], [...TARGETS]];
  while (left.every(({ length }) => length >= 2)) {
    const match = stages.at(-1);
    const [seat] = seatsToMove(match);
    stages.push(
      playAs(match, seat, { fire: left[seat].splice(0, viewMatch(match, 0).view.volley) }),
    );
  }
  stages.push(extendMatch(stages.at(-1), [{ type: 'rewind', at: 0, seat: 0, ply: 1 }]));
  return stages;
}

test.each([
  ['classic', {}],
  ['contest', {}],
  ['tabletop', {}],
  ['salvo', {}],
  ['russian', {}],
  ['solo', {}],
  ['parallax', { openBoards: false }],
])('%s keeps an unhit ship secret', (preset, rules) => {
  const [one, other] = HIDING_PLACES.map((hidden) => stagesOf(preset, rules, hidden));
  expect(one.map(outsideOf)).toEqual(other.map(outsideOf));
  expect(viewMatch(one.at(-1), 1)).not.toEqual(viewMatch(other.at(-1), 1));
});

describe('fleets', () => {
  const playing = stagesOf('classic', {}, 'G1-G2').at(-2);
  const over = extendMatch(playing, [{ type: 'end', at: 0, winner: 0, reason: 'resigned' }]);
  const shown = (...looking) => viewMatch(...looking).view.boards.map(({ ships }) => !!ships);
  const told = (match, viewer) =>
    viewMoves(match, viewer).flatMap(({ move }) => ('place' in move ? [move.place] : []));

  test('show only to their owners during play', () => {
    expect([0, 1, 'spectator'].map((viewer) => shown(playing, viewer))).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ]);
    expect(told(playing, 0)).toEqual([null, place('A1-A3 G4-G5').place]);
  });

  test('show to everyone at the end, but not when looking back from it', () => {
    expect(shown(over, 'spectator')).toEqual([true, true]);
    expect(told(over, 'spectator')[0]).toEqual(place('A1-A3 G1-G2').place);
    expect(shown(over, 'spectator', undefined, 3)).toEqual([false, false]);
  });
});

test("no view holds a token's hash, an invite's hash or the computer's seeds", () => {
  const seeds = { placing: 'secret', shooting: 'secret' };
  const players = [
    { name: 'North', tokenHash: 'secret', inviteHash: 'secret' },
    { name: 'Computer', computer: 'easy', seeds },
  ];
  const match = newMatch('classic', {}, { players });
  expect(JSON.stringify([0, 1].map((seat) => viewMatch(match, seat)))).not.toContain('secret');
});
