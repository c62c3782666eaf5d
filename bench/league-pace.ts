// A league's cost beside the arena's: the same trivial bot in both, timed as whole commands.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
/** One starts slowly and speeds up as it runs. The other shows the cost of the league itself. */
const BOTS = ['arena-bot.mjs', 'league-bot.c'];
const { values: options } = parseArgs({
  options: { entries: { type: 'string', default: '30' }, only: { type: 'string', default: '' } },
});
const ENTRIES = Number(options.entries);
const GAMES_PER_PAIR = 20;
const SAMPLE_MS = 1000;

interface Run {
  readonly moves: number;
  readonly seconds: number;
  /** Of the command and all its descendants, once a second. */
  readonly megabytes: readonly number[];
}

function residentMegabytes(root: number): number {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' });
  const rows = table
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const within = (pid: number): number =>
    rows.reduce(
      (sum, [own, parent, kilobytes]) =>
        sum + (own === pid ? kilobytes! : parent === pid ? within(own!) : 0),
      0,
    );
  return within(root) / 1024;
}

async function run(...args: string[]): Promise<Run> {
  const began = performance.now();
  const child = spawn(process.execPath, [CLI, ...args, '--seed=1', '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const megabytes: number[] = [];
  const sampler = setInterval(() => megabytes.push(residentMegabytes(child.pid!)), SAMPLE_MS);
  const [output] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  clearInterval(sampler);
  const seconds = (performance.now() - began) / 1000;
  if (/"reason"/.test(output)) throw new Error('The trivial bot had a fault.');
  return { moves: JSON.parse(output).moves, seconds, megabytes };
}

async function compare(bot: string, folder: string): Promise<void> {
  for (let entry = 1; entry <= ENTRIES; entry++) {
    copyFileSync(bot, join(folder, `${entry}${extname(bot)}`));
  }
  const games = ((ENTRIES * (ENTRIES - 1)) / 2) * GAMES_PER_PAIR;
  const arena = (): Promise<Run> => run('arena', bot, bot, `--games=${Math.ceil(games / 4)}`);
  const league = (): Promise<Run> =>
    run('league', folder, '--mark-games=1', `--games=${GAMES_PER_PAIR}`);
  // The arena runs before and after, so that a drift in the machine's speed cancels.
  const [before, played, after] = [await arena(), await league(), await arena()];
  const rate = ({ moves, seconds }: Run): number => Math.round(moves / seconds);
  const peak = (megabytes: readonly number[]): string => Math.max(0, ...megabytes).toFixed(0);
  const half = played.megabytes.length / 2;
  console.log(
    `arena:  ${rate(before)} and ${rate(after)} moves a second, at most ${peak([...before.megabytes, ...after.megabytes])} MB`,
  );
  console.log(
    `league: ${rate(played)} moves a second over ${games} games, at most ${peak(played.megabytes.slice(0, half))} MB in the first half and ${peak(played.megabytes.slice(half))} MB in the second`,
  );
  console.log(`ratio:  ${((2 * rate(played)) / (rate(before) + rate(after))).toFixed(2)}`);
  const { size } = statSync(join(folder, '.regatta', 'league.db'));
  console.log(
    `store:  ${(size / games / 1024).toFixed(1)} KB a game; a second run takes ${(await league()).seconds.toFixed(1)} s`,
  );
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const bot of BOTS.filter((name) => new RegExp(options.only).test(name))) {
  console.log(`\n${bot}`);
  const folder = mkdtempSync(join(tmpdir(), 'regatta-bench-'));
  try {
    await compare(fileURLToPath(new URL(bot, import.meta.url)), folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
