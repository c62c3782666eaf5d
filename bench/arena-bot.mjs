// A trivial bot for `classic`: it parses each line, and fires at the cells in order.
import { createInterface } from 'node:readline';

createInterface({ input: process.stdin }).on('line', (line) => {
  const { view, you } = JSON.parse(line);
  const shot = view.boards[1 - you].shots.length;
  const cell = `${'ABCDEFGHIJ'[shot % 10]}${Math.floor(shot / 10) + 1}`;
  const move = view.phase === 'placing' ? { place: 'random' } : { fire: [cell] };
  process.stdout.write(`${JSON.stringify(move)}\n`);
});
