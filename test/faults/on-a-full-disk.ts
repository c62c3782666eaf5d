// Run by full-disk.test.ts, with the folder of a small disk. It prints what happened at each step.
import { statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openStore } from '../../src/server/store/open.ts';

const [folder, diskBytes] = [process.argv[2], Number(process.argv[3])];
const file = join(folder, 'regatta.db');
const schedule = { dueAt: null, endedAt: null };
const add = (id, size = 10_000) =>
  store.commit({ open: [{ kind: 'match', id, setup: 'x'.repeat(size), schedule }] });
const outcome = (work) =>
  work.then(
    () => 'done',
    ({ message }) => message,
  );
const free = () => statfsSync(folder).bavail * statfsSync(folder).bsize;
let fillers = 0;
const fill = () =>
  writeFileSync(join(folder, `${fillers++}`), Buffer.alloc(Math.min(free(), diskBytes)));

const store = await openStore(file, 'server');
await add('large', 2 ** 20);
await store.erasure.scrubIfLingering();
fill();
const steps = { writing: await outcome(add('a')) };
steps.deleting = await outcome(store.erasure.deleteLogs(['large']));
steps.writingAgain = await outcome(add('b'));
steps.freed = free();
await store.close();

fill();
steps.restartingWithNoSpare = await outcome(openStore(file, 'server'));
console.log(JSON.stringify(steps));
