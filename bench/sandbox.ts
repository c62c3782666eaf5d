// The sandbox's cost: one league of Python bots, with it and without, timed as whole commands.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chooseSandbox } from '../src/submissions/sandbox/choice.ts';
import type { Sandbox } from '../src/submissions/sandbox/program.ts';
import { newFolder } from '../src/submissions/sandbox/scratch.ts';
import { start } from '../src/submissions/sandbox/start.ts';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const BOT = readFileSync(new URL('../examples/bot.py', import.meta.url), 'utf8');
const STARTS = 50;
const { values: options } = parseArgs({
  options: {
    entries: { type: 'string', default: '6' },
    games: { type: 'string', default: '40' },
    rounds: { type: 'string', default: '1' },
  },
});

// The sandbox goes past a version manager's slow shim, which would flatter it.
const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)']).toString();
process.env.PATH = `${dirname(python)}${delimiter}${process.env.PATH}`;

function leagueSeconds(games: string, isSandboxed: boolean): number {
  const folder = newFolder();
  for (let entry = 1; entry <= Number(options.entries); entry++) {
    writeFileSync(join(folder, `entry${entry}.py`), `${BOT}\nENTRY = ${entry}\n`);
  }
  const flags = [
    `--games=${games}`,
    '--seed=1',
    '--json',
    ...(isSandboxed ? [] : ['--no-sandbox']),
  ];
  const began = performance.now();
  const output = execFileSync(process.execPath, [CLI, 'league', folder, ...flags]).toString();
  const seconds = (performance.now() - began) / 1000;
  if (/"reason"|"problem": ?"/.test(output)) throw new Error('A bot had a fault.');
  return seconds;
}

function compare(games: string): void {
  let [inside, outside] = [0, 0];
  for (let round = 0; round < Number(options.rounds); round++) {
    // In this order, a drift in the machine's speed cancels.
    inside += leagueSeconds(games, true);
    outside += leagueSeconds(games, false) + leagueSeconds(games, false);
    inside += leagueSeconds(games, true);
  }
  const mean = (total: number): string => (total / 2 / Number(options.rounds)).toFixed(1);
  console.log(
    `${options.entries} entries, --games ${games}: ${mean(inside)} s with, ${mean(outside)} s without, ratio ${(inside / outside).toFixed(3)}`,
  );
}

async function startMs(sandbox: Sandbox | null): Promise<string> {
  const files = newFolder();
  const began = performance.now();
  for (let count = 0; count < STARTS; count++) {
    const { status } = await start({ command: ['true'], files, sandbox }).ended;
    if (status !== 0) throw new Error('A program that does nothing failed.');
  }
  return ((performance.now() - began) / STARTS).toFixed(1);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
const sandbox = await chooseSandbox({}, { many: true, hidden: [] });
console.log(
  `a start and an end: ${await startMs(sandbox)} ms with, ${await startMs(null)} ms without`,
);
for (const games of new Set(['0', options.games])) compare(games);
