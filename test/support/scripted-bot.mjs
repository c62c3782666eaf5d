// A deterministic bot with one habit, mostly a bad one: node scripted-bot.mjs HABIT [FILE]
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [habit, file] = process.argv.slice(2);

function legalMove({ game, rules, you, view }) {
  if (game === 'kayles') return { knock: [view.row.indexOf('!')] };
  if (view.phase === 'placing') return { place: 'random' };
  const tried = view.boards[1 - you].shots.flatMap((shot) => shot.cells ?? [shot.cell]);
  const cells = Array.from(
    { length: rules.rows * rules.columns },
    (_, index) =>
      String.fromCharCode(65 + Math.floor(index / rules.rows)) + ((index % rules.rows) + 1),
  );
  return { fire: cells.filter((cell) => !tried.includes(cell)).slice(0, view.volley) };
}

const print = (move) => console.log(JSON.stringify(move));
const play = (match) => print(legalMove(match));
const write = (stream, text) => new Promise((resolve) => stream.write(text, resolve));

function crash() {
  writeSync(2, 'last words\n');
  process.exit(3);
}

/** Starts a child, notes both process ids, and never leaves of its own accord. */
function linger() {
  const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 100_000)'], {
    stdio: 'inherit',
  });
  process.on('SIGTERM', () => {}).on('SIGINT', () => {});
  appendFileSync(file, `${process.pid}\n${child.pid}\n`);
}

const habits = {
  legal: play,
  crash,
  silent() {},
  chatter: () => console.log('\x1b[31mthinking…'),
  'wrong-shape': () => print({ shoot: 'A1' }),
  twice: (match) => write(process.stdout, `${JSON.stringify(legalMove(match))}\nand more\n`),
  async endless() {
    for (;;) await write(process.stdout, 'x'.repeat(10_000));
  },
  'off-board': () => print({ fire: ['Z99'] }),
  stubborn: (match) => (match.ply < 2 ? play(match) : print({ fire: ['A1'] })),
  'battleship-only': (match) => (match.game === 'kayles' ? crash() : play(match)),
  'crash-once'(match) {
    if (existsSync(file)) return play(match);
    appendFileSync(file, 'crashed');
    crash();
  },
  'crash-in-game-5': (match) => (match.id.endsWith('-5') ? crash() : play(match)),
  'hang-later': (match) => match.ply < 4 && play(match),
  'think-aloud'(match) {
    console.error(`<b>ply ${match.ply + 1}</b>`);
    play(match);
  },
  async flood(match) {
    await write(process.stderr, 'noise\n'.repeat(500_000));
    play(match);
  },
  'fixed-fleet'(match) {
    const place = [4, 3, 3, 2].map((size, row) => [`A${row + 1}`, `${'ABCD'[size - 1]}${row + 1}`]);
    print(match.view.phase === 'placing' ? { place } : legalMove(match));
  },
  record(match) {
    appendFileSync(file, `${JSON.stringify(match)}\n`);
    if (match.status.state !== 'over') play(match);
  },
  'linger-silent'() {},
  'linger-legal': play,
  'linger-crash': crash,
};

if (habit.startsWith('linger')) linger();
for await (const line of createInterface({ input: process.stdin })) {
  await habits[habit](JSON.parse(line));
}
