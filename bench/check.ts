// A class of servers on one fixed port, with a daemon, a hanger and an empty folder, timed as a whole command.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Report } from '../src/checker/report/report.ts';
import { newFolder } from '../src/submissions/sandbox/scratch.ts';
import { fixedPortClass } from '../test/checker/fixed-port-class.ts';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const { values: options } = parseArgs({
  options: {
    students: { type: 'string', default: '30' },
    jobs: { type: 'string', default: 'default,1,4' },
  },
});

const folder = newFolder();
for (const [path, text] of Object.entries(fixedPortClass(Number(options.students)))) {
  const isFolder = path.endsWith('/');
  mkdirSync(join(folder, isFolder ? path : dirname(path)), { recursive: true });
  if (!isFolder) writeFileSync(join(folder, path), text);
}

console.log(
  `${options.students} servers on ${availableParallelism()} cores of ${cpus()[0]?.model}`,
);
const markings = new Set<string>();
for (const jobs of options.jobs.split(',')) {
  const flags = ['--seed=1', '--json', ...(jobs === 'default' ? [] : [`--jobs=${jobs}`])];
  const began = performance.now();
  const run = spawnSync(process.execPath, [CLI, 'check', 'one-endpoint', folder, ...flags], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - began) / 1000;
  if (!run.stdout) throw new Error(run.stderr);
  const marks = (JSON.parse(run.stdout) as Report).solutions.map(({ mark }) => mark).join(' ');
  markings.add(marks);
  console.log(`--jobs ${jobs}: ${seconds.toFixed(1)} s. Marks: ${marks}`);
}
if (markings.size > 1) throw new Error('The marks depend on --jobs.');
