// What a class's marks cost: beside its round robin, and as the class grows. Each is a whole command.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Summary } from '../src/bots/league/report.ts';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const STARTER = readFileSync(new URL('../examples/bot.py', import.meta.url), 'utf8');
const size = (usual: number) => ({ type: 'string', default: String(usual) }) as const;
const { values: options } = parseArgs({
  options: {
    entries: size(24),
    'mark-games': size(100),
    games: size(40),
    large: size(240),
    // Fewer games make the class's own overheads weigh more, so that any growth in those shows.
    'growth-games': size(20),
  },
});

const root = mkdtempSync(join(tmpdir(), 'regatta-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

function classOf(entries: string): string {
  const folder = mkdtempSync(join(root, 'class-'));
  for (let student = 1; student <= Number(entries); student++) {
    writeFileSync(join(folder, `student ${student}.py`), `${STARTER}# By student ${student}\n`);
  }
  return folder;
}

function time(folder: string, markGames: string, games = '0'): number {
  const began = performance.now();
  const args = ['league', folder, `--mark-games=${markGames}`, `--games=${games}`, '--json'];
  const output = execFileSync(process.execPath, [CLI, ...args], { maxBuffer: 2 ** 28 });
  const seconds = (performance.now() - began) / 1000;
  const { entries, played, marksPlayed }: Summary = JSON.parse(output.toString());
  if (entries.some(({ faults, markFaults }) => faults + markFaults.length > 0)) {
    throw new Error('The starter bot had a fault.');
  }
  console.log(
    `${entries.length} Python bots: ${marksPlayed} games for marks and ${played} in pairs, in ${seconds.toFixed(1)} s`,
  );
  return seconds;
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
if (options.games !== '0') {
  const folder = classOf(options.entries);
  const marks = time(folder, options['mark-games']);
  // The marks are in the store by then, so this times the pairs alone.
  const pairs = time(folder, options['mark-games'], options.games);
  console.log(`The marks take ${(marks / pairs).toFixed(3)} of the round robin's time.\n`);
}
if (options.large !== '0') {
  const perEntry = (entries: string): number =>
    time(classOf(entries), options['growth-games']) / Number(entries);
  const [small, large] = [perEntry(options.entries), perEntry(options.large)];
  console.log(`In the large class, an entry takes ${(large / small).toFixed(2)} times as long.`);
}
