// What a class's marks cost, as a whole command: beside its round robin, and as the class grows.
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
    // A round robin's time goes with its pairs, and that of the whole class takes over six minutes.
    paired: size(12),
    large: size(240),
    // Fewer games make the class's own overheads weigh more, so that any growth in those shows.
    'growth-games': size(10),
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

/** The seconds that the whole command took, and those of its pairs alone. */
function time(size: string, markGames: string, games = '0'): { whole: number; pairs: number } {
  const folder = classOf(size);
  const began = performance.now();
  const args = ['league', folder, `--mark-games=${markGames}`, `--games=${games}`, '--json'];
  const output = execFileSync(process.execPath, [CLI, ...args], { maxBuffer: 2 ** 28 });
  const seconds = (performance.now() - began) / 1000;
  const summary: Summary = JSON.parse(output.toString());
  const { entries, played, marksPlayed } = summary;
  if (entries.some(({ faults, markFaults }) => faults + markFaults.length > 0)) {
    throw new Error('The starter bot had a fault.');
  }
  console.log(
    `${entries.length} Python bots: ${marksPlayed} games for marks and ${played} in pairs, in ${seconds.toFixed(1)} s`,
  );
  return { whole: seconds, pairs: summary.seconds - summary.markSeconds };
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
if (options.games !== '0') {
  const pairsAmong = (size: string): number => (Number(size) * (Number(size) - 1)) / 2;
  const [all, timed] = [pairsAmong(options.entries), pairsAmong(options.paired)];
  const marks = time(options.entries, options['mark-games']).whole;
  const pairs = (time(options.paired, '1', options.games).pairs * all) / timed;
  console.log(
    `The marks take ${(marks / pairs).toFixed(3)} of the round robin's ${pairs.toFixed(0)} s, as reckoned from ${timed} of its ${all} pairs.\n`,
  );
}
if (options.large !== '0') {
  const perEntry = (entries: string): number =>
    time(entries, options['growth-games']).whole / Number(entries);
  const [small, large] = [perEntry(options.entries), perEntry(options.large)];
  console.log(`In the large class, an entry takes ${(large / small).toFixed(2)} times as long.`);
}
