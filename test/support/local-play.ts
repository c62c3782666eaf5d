// Plays matches through the referee, with no server: for tests of the library.
import { expect } from 'vitest';
import { chooseMove } from '../../src/computer/choose-move.ts';
import { pick, seeded, shuffled } from '../../src/core/random.ts';
import { ok, unwrap } from '../../src/core/result.ts';
import { allCells, formatCell } from '../../src/games/battleship/cell.ts';
import { chooseVariant } from '../../src/games/catalog.ts';
import { extendMatch, openMatch, seatsToMove } from '../../src/match/match.ts';
import { playMove } from '../../src/match/referee.ts';
import { viewMatch } from '../../src/match/view.ts';

export const fleetOf = (...sizes) => sizes.map((size) => ({ size }));

export const rulesOf = (preset, rules = {}) => unwrap(chooseVariant(preset, rules)).rules;

/** `place('A1-A3 C5')` is a ship of three cells and a ship of one. */
export const place = (ships) => ({
  place: ships.split(' ').map((ship) => [ship.split('-')[0], ship.split('-').at(-1)]),
});

export const fire = (cells) => ({ fire: cells.split(' ') });

export const refusal = (code, detail = '') =>
  expect.objectContaining({ ok: false, code, detail: expect.stringContaining(detail) });

export function newMatch(preset, rules = {}, setup = {}) {
  return openMatch({
    id: 'test',
    at: 0,
    variant: unwrap(chooseVariant(preset, rules)),
    players: [{ name: 'North' }, { name: 'South' }],
    first: 0,
    rewind: true,
    secondsPerMove: null,
    tournament: null,
    ...setup,
  });
}

/** The entries that a move adds. */
export function judge(match, seat, move, { random = seeded('judge'), ...request } = {}) {
  const next = playMove(match, { seat, at: 0, ...request }, move, random);
  return next.ok ? ok(next.value.log.slice(match.log.length)) : next;
}

export function playAs(match, seat, move, request = {}) {
  return extendMatch(match, unwrap(judge(match, seat, move, request)));
}

/** Each move is made by the first seat that owes one. */
export function playAll(match, ...moves) {
  return moves.reduce((before, move) => playAs(before, seatsToMove(before)[0], move), match);
}

/** A legal move, chosen from the seat's view alone. It sometimes repeats a shot, where it may. */
export function randomMove(match, seat, random) {
  const { game, rules, view } = viewMatch(match, seat);
  if (game === 'kayles') {
    const standing = [...view.row].flatMap((pin, index) => (pin === '!' ? index : []));
    const pin = pick(standing, random);
    return { knock: standing.includes(pin + 1) && random.below(2) ? [pin + 1, pin] : [pin] };
  }
  if (game !== 'battleship') {
    return chooseMove(viewMatch(match, seat), { level: 'easy', seed: random.below(2 ** 30) });
  }
  if (view.phase === 'placing') return { place: 'random' };
  const spent = new Set(view.boards[1 - seat].shots.flatMap(({ cell, cells }) => cells ?? cell));
  const careless = rules.repeats === 'waste-turn' && random.below(4) === 0;
  const cells = allCells(rules).map(formatCell);
  const choices = careless ? cells : cells.filter((cell) => !spent.has(cell));
  return { fire: shuffled(choices, random).slice(0, view.volley) };
}
