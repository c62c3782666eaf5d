// A Regatta bot: it reads a match on each line, and prints a move. This one plays at random.
import { createInterface } from 'node:readline';

function choose({ game, rules, you, view }) {
  if (game === 'kayles') {
    const standing = [...view.row].flatMap((pin, number) => (pin === '!' ? [number] : []));
    return { knock: sample(standing, 1) };
  }
  if (view.phase === 'placing') return { place: 'random' };

  // A shot that sinks a ship may list all of the wreck's cells.
  const tried = view.boards[1 - you].shots.flatMap((shot) => shot.cells ?? [shot.cell]);
  const cells = [];
  for (const column of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.slice(0, rules.columns)) {
    for (let row = 1; row <= rules.rows; row++) cells.push(column + row);
  }
  const untried = cells.filter((cell) => !tried.includes(cell));
  return { fire: sample(untried, view.volley) };
}

function sample(items, count) {
  const draw = () => items.splice(Math.floor(Math.random() * items.length), 1)[0];
  return Array.from({ length: count }, draw);
}

// Standard output is for moves alone: debug with console.error.
for await (const line of createInterface({ input: process.stdin })) {
  const match = JSON.parse(line);
  if (match.status.state !== 'over') console.log(JSON.stringify(choose(match)));
}
