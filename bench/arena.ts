// The arena's own cost: two bots that do next to nothing, beside bare pipes to the same bots.
import { execFileSync, spawn } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { LocalMatch } from '../src/match/local-match.ts';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const BOT = fileURLToPath(new URL('./arena-bot.mjs', import.meta.url));
const ROUNDS = 3;
const GAMES_PER_JOB = Number(process.argv[2] ?? 200);

interface Timing {
  readonly moves: number;
  readonly seconds: number;
}

/** The whole command, with the starting of every process. */
function timeArena(jobs: number): Timing {
  const bot = `"${process.execPath}" "${BOT}"`;
  const options = ['--games', GAMES_PER_JOB * jobs, '--jobs', jobs, '--seed', 1, '--json'];
  const began = performance.now();
  const output = execFileSync(process.execPath, [CLI, 'arena', bot, bot, ...options.map(String)]);
  const { moves, faults } = JSON.parse(output.toString());
  if (faults.length > 0) throw new Error(faults[0].detail);
  return { moves, seconds: (performance.now() - began) / 1000 };
}

/** The lines of the games that one job plays, each for the seat that is to move. */
function* gameLines(): Generator<{ seat: number; line: string }> {
  for (let game = 1; game <= GAMES_PER_JOB; game++) {
    const first = game % 2 === 1 ? 0 : 1;
    const match = new LocalMatch({ preset: 'classic', seed: `1 game ${game}`, first });
    const fired = [0, 0];
    while (match.status.state === 'playing') {
      const seat = match.status.toMove[0]!;
      yield { seat, line: `${JSON.stringify(match.view(seat))}\n` };
      if (match.play(seat, { place: 'random' }).ok) continue;
      const shot = fired[seat]!++;
      match.play(seat, { fire: `${'ABCDEFGHIJ'[shot % 10]}${Math.floor(shot / 10) + 1}` });
    }
  }
}

/** The floor: lines made beforehand go to the same bots, and nobody reads the moves. */
async function timePipes(lines: readonly { seat: number; line: string }[]): Promise<Timing> {
  const began = performance.now();
  const bots = [0, 1].map(() => {
    const { stdin, stdout } = spawn(process.execPath, [BOT]);
    return { stdin, answers: createInterface({ input: stdout })[Symbol.asyncIterator]() };
  });
  for (const { seat, line } of lines) {
    bots[seat]!.stdin.write(line);
    await bots[seat]!.answers.next();
  }
  for (const { stdin } of bots) stdin.end();
  return { moves: lines.length, seconds: (performance.now() - began) / 1000 };
}

const cores = availableParallelism();
const lines = [...gameLines()];
const contenders = [
  { name: 'bare pipes, one game at a time', time: () => timePipes(lines) },
  { name: 'arena, --jobs 1', time: () => timeArena(1) },
  { name: `arena, --jobs ${cores}`, time: () => timeArena(cores) },
].map((contender) => ({ ...contender, rates: [] as number[] }));

console.log(`${cpus()[0]?.model}, ${cores} cores, Node ${process.version}`);
for (let round = 1; round <= ROUNDS; round++) {
  console.error(`Round ${round} of ${ROUNDS}`);
  for (const { time, rates } of contenders) {
    const { moves, seconds } = await time();
    rates.push(Math.round(moves / seconds));
  }
}
const medians = contenders.map(({ name, rates }) => {
  const sorted = rates.toSorted((a, b) => a - b);
  const median = sorted[Math.floor(ROUNDS / 2)]!;
  console.log(`${name.padEnd(32)}${median} moves a second (${sorted[0]} to ${sorted.at(-1)})`);
  return median;
});
const overhead = 1e6 / medians[1]! - 1e6 / medians[0]!;
console.log(`The arena adds ${overhead.toFixed(0)} µs to a move.`);
