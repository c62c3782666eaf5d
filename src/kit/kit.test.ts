import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFile } from '../../test/support/command.ts';
import { chooseMove } from '../computer/choose-move.ts';
import { isPlacing, isSolo, PRESET_NAMES, presets } from '../games/catalog.ts';
import { Trial } from '../marks/trial.ts';
import { answer } from './kit.mjs';
import { kitGamesOf, questionLineOf } from './source.ts';

const games = PRESET_NAMES.filter((name) => !isSolo(presets[name])).map((name) => {
  const trial = new Trial(presets[name], { secret: 'kit', contents: '', number: 1 });
  const turns = [];
  for (let { turn } = trial; turn; { turn } = trial) {
    turns.push(turn);
    trial.play(chooseMove(turn, { level: 'medium', seed: 1 }));
  }
  return { name, turns, ended: trial.ended.match };
});

test.each(games.filter(({ ended }) => ended.view.boards))(
  'the board tells the truth in $name',
  ({ name, turns, ended }) => {
    const { ships } = ended.view.boards[1];
    for (const turn of turns.filter((each) => !isPlacing(each))) {
      const boards = [];
      const { fire } = answer({ fire: (board) => boards.push(board) && board.unknown[0] }, turn);
      expect(new Set(fire).size).toBe(turn.view.volley);
      const [board] = boards;
      const { shots } = turn.view.boards[1];
      const isShot = (cell, result) =>
        shots.some((shot) => shot.cell === cell && shot.result === result);
      const afloat = ships.filter(({ cells }) => !cells.some((cell) => isShot(cell, 'sunk')));
      expect(board.shipsLeft).toEqual(afloat.map(({ cells }) => cells.length));
      const wounded = afloat.flatMap(({ cells }) => cells).filter((cell) => isShot(cell, 'hit'));
      const told = board.wounded.map(String);
      // Where a wreck is not shown, a hit that may belong to it stays wounded.
      if (name === 'contest') expect(told).toEqual(expect.arrayContaining(wounded));
      else expect(told.sort()).toEqual(wounded.sort());
    }
  },
);

const PYTHON = `
def place(board):
    return [line[::-1] for line in board.lines(2)[:2]]
def fire(board):
    cell = board.unknown[len(board.shots) % len(board.unknown)]
    near = board.neighbours(cell)
    print(*board.wounded, *board.ships_left, *near, *board.grid[1], board.at(near[0].name), len(board.lines(3)))
    return (cell.row, cell.column)
def knock(row):
    print(row.after(row.moves[-1]), *row.standing, *map(len, row.groups), int(row.last_pin_wins))
    return row.moves[-1]
`;

test('Python and JavaScript see the same in every position', () => {
  const turns = games.flatMap((game) => game.turns);
  const printed = [];
  const print = (...values) => printed.push(values.join(' '));
  const bot = {
    place: (board) =>
      board
        .lines(2)
        .slice(0, 2)
        .map((line) => line.reverse()),
    fire(board) {
      const cell = board.unknown[board.shots.length % board.unknown.length];
      const near = board.neighbours(cell);
      print(
        ...board.wounded,
        ...board.shipsLeft,
        ...near,
        ...board.grid[1],
        board.at(near[0].name),
        board.lines(3).length,
      );
      return [cell.row, cell.column];
    },
    knock(row) {
      const sizes = row.groups.map(({ length }) => length);
      print(row.after(row.moves.at(-1)), ...row.standing, ...sizes, +row.lastPinWins);
      return row.moves.at(-1);
    },
  };
  for (const turn of turns) print(JSON.stringify(answer(bot, turn)));
  const file = scratchFile('bot.py');
  writeFileSync(file, PYTHON);
  const input = turns.map((turn) => JSON.stringify(turn)).join('\n');
  const said = execFileSync('sh', ['-c', 'python3 src/kit/kit.py "$0" 2>&1', file], { input });
  expect(
    String(said)
      .replace(/([:,]) /g, '$1')
      .trimEnd()
      .split('\n'),
  ).toEqual(printed);
});

test.each([
  ['python', '# not sys.stdin\ndef fire(board):\n  print("input()")', ['battleship']],
  ['python', 'def fire(board): pass\ndef knock(row): pass', ['battleship', 'kayles']],
  ['python', 'def fire(match): pass\nwhile True: fire(input())', []],
  ['python', 'def fire(match): pass\nfor line in open("/dev/stdin"): pass', []],
  ['python', readFileSync('examples/bot.py', 'utf8'), []],
  ['javascript', '// not process.stdin\nexport const knock = (row) => 0;', ['kayles']],
  ['javascript', 'function fire() {}\nprocess.stdin.on("data", fire);', []],
])('%s: which games the kit plays with source %#', (language, source, expected) => {
  expect(kitGamesOf({ language, source })).toEqual(expected);
});

test.each([
  ['python', '"""input()\n"""\ndef fire(board):\n  return input("Where?")', 4],
  ['javascript', 'function fire(board) {\n  return prompt("Where?");\n}', 2],
  ['python', 'import json\ndef fire(match): pass\nfire(json.loads(input()))', undefined],
  ['python', 'print(input())', undefined],
])('%s: the line in which source %# asks a person to type', (language, source, line) => {
  expect(questionLineOf({ language, source })).toBe(line);
});
