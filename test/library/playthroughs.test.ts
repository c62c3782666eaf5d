// One whole game a preset, written out in playthroughs/. A change to the rules shows up there as a
// difference that a person can read; `npx vitest run --update playthroughs` accepts it.
import { expect, test } from 'vitest';
import { seeded, shuffled } from '../../src/core/random.ts';
import { allCells, columnLetter, formatCell } from '../../src/games/battleship/cell.ts';
import { games } from '../../src/games/catalog.ts';
import { seatsToMove } from '../../src/match/match.ts';
import { viewMatch, viewMoves } from '../../src/match/view.ts';
import { newMatch, place, playAll, playAs, randomMove } from '../support/local-play.ts';

const CLASSIC = ['A1-E1 J2-J5 C4-C6 E8-G8 A9-A10', 'B2-B6 D10-G10 C2-E2 H4-H6 J1-J2'];
const FLEETS = {
  classic: CLASSIC,
  contest: CLASSIC,
  tabletop: CLASSIC,
  salvo: CLASSIC,
  quick: ['A1-D1 G3-G5 B6-C6', 'B2-B5 D7-F7 F1-F2'],
  russian: [
    'A1-D1 F1-H1 A3-A5 J1-J2 C3-D3 F5-F6 J10 A10 D8 H8',
    'J3-J6 A1-C1 E10-G10 A4-A5 E2-F2 C7-D7 H1 G6 A9 J9',
  ],
  german: [
    'A1-E1 G1-J1 A3-A6 C3-E3 J3-J5 A10-C10 G3-G4 D6-E6 I8-J8 F9-F10',
    'J1-J5 A1-D1 A10-D10 F1-H1 A3-A5 H10-J10 C4-D4 G4-G5 B7-C7 F8-G8',
  ],
  parallax: ['A1-D4 F1-F3 A6-C6 E5-F5', 'F2-C5 A1-C1 A3-A5 E6-F6'],
  solo: ['A1-F1 J3-J7 B4-B7 D9-F9 E5-F5'],
  trio: ['B2-B4 C3-C5 H7-H9'],
};

/** Mostly fires at ships, which keeps the games short enough to read. */
function aimedMove(match, seat, random) {
  const { game, rules, view } = viewMatch(match, 1 - seat);
  if (game === 'kayles') return randomMove(match, seat, random);
  const { ships, shots } = view.boards[1 - seat];
  if (rules.repeats === 'waste-turn' && shots.length === 2) return { fire: shots[0].cell };
  const spent = shots.flatMap(({ cell, cells }) => cells ?? cell);
  const unshot = (cells) => cells.filter((cell) => !spent.includes(cell));
  const decks = unshot(ships.flatMap(({ cells }) => cells));
  const anywhere = unshot(shuffled(allCells(rules).map(formatCell), random));
  const stray = anywhere.slice(0, random.below(3) === 0 ? 1 : 0);
  return { fire: [...new Set([...stray, ...decks, ...anywhere])].slice(0, view.volley) };
}

function drawBoard({ ships, shots }, rules) {
  const marks = new Map(ships?.flatMap(({ cells }) => cells.map((cell) => [cell, '#'])));
  for (const { cell, result, cells } of shots) {
    if (result === 'repeat') continue;
    for (const part of cells ?? [cell]) marks.set(part, { miss: 'o', hit: '*', sunk: 'X' }[result]);
  }
  const letters = Array.from({ length: rules.columns }, (_, column) => columnLetter(column));
  const rows = Array.from({ length: rules.rows }, (_, index) => [
    `${index + 1}`.padStart(2),
    ...letters.map((letter) => marks.get(`${letter}${index + 1}`) ?? '.'),
  ]);
  return [['  ', ...letters], ...rows].map((row) => row.join(' '));
}

function draw(match, viewer) {
  const { rules, view } = viewMatch(match, viewer);
  if (view.row) return view.row;
  const [left, right] = view.boards.map((board) => drawBoard(board, rules));
  const boards = left.map((line, index) => `${line}    ${right[index]}`);
  return ['', `Waters of seats 0 and 1, as seat ${viewer} sees them:`, ...boards, ''].join('\n');
}

function tell({ ply, seat, move, shots }) {
  const told = shots?.map((shot) => Object.values(shot).flat().join(' ')).join(', ');
  const deed = move.knock ? `knocks ${move.knock.join(' ')}` : told ? `fires ${told}` : 'places';
  return `${ply}. seat ${seat} ${deed}`;
}

test.each(Object.keys({ ...games.battleship.presets, ...games.kayles.presets }))(
  '%s',
  async (preset) => {
    const random = seeded('playthrough', preset);
    const placed = playAll(newMatch(preset), ...(FLEETS[preset] ?? []).map(place));
    const stages = [placed];
    for (let match = placed; seatsToMove(match).length > 0; stages.push(match)) {
      const [seat] = seatsToMove(match);
      match = playAs(match, seat, aimedMove(match, seat, random));
    }
    const end = stages.at(-1);
    const halfway = Math.floor(stages.length / 2);
    const lines = stages.flatMap((match, index) => {
      const moves = viewMoves(match, 0).slice(stages[index - 1]?.ply ?? 0);
      const drawn = !FLEETS[preset] || [0, halfway, stages.length - 1].includes(index);
      return [...moves.map(tell), ...(drawn ? [draw(match, 0)] : [])];
    });
    const key = FLEETS[preset] ? ['# ship, o miss, * hit, X known to be sunk', ''] : [];
    const { winner, reason } = viewMatch(end, 0).status;
    const text = [...key, ...lines, `Seat ${winner} wins: ${reason}.`, ''].join('\n');
    await expect(text).toMatchFileSnapshot(`playthroughs/${preset}.txt`);
  },
);
