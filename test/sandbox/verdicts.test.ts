import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { ProgramBot } from '../../src/bots/program-bot.ts';
import { LocalMatch } from '../../src/match/local-match.ts';
import { chooseSandbox } from '../../src/submissions/sandbox/choice.ts';
import { limitOwnTime } from '../../src/submissions/sandbox/deadline.ts';
import { hasTool, runBuild } from '../../src/submissions/sandbox/run.ts';
import { start } from '../../src/submissions/sandbox/start.ts';
import { MachineError } from '../../src/submissions/sandbox/verdict.ts';
import { folderOf, processesMarked } from './door.ts';

let sandbox: Awaited<ReturnType<typeof chooseSandbox>>;
beforeAll(async () => {
  sandbox = await chooseSandbox({}, { many: true, hidden: [] });
});

const programOf = (command, more = {}) => ({ command, files: folderOf(), sandbox, ...more });

function ask(program, secondsPerMove = 60) {
  const bot = new ProgramBot(program, { secondsPerMove, secondsToStart: 0 });
  return bot.ask(new LocalMatch({ preset: 'kayles' }).view(0)).finally(() => bot.stop());
}

test.each([
  ['exit 3', { reason: 'exited', detail: expect.stringContaining('status 3') }],
  ['kill -SEGV $$', { reason: 'exited', detail: expect.stringContaining('SIGSEGV') }],
  [
    'head -c 2M /dev/zero >big; sleep 30',
    { detail: 'It kept over 1 MB of files, and was stopped.' },
  ],
])("the bot's own fault is not in doubt: %s", async (command, expected) => {
  const fault = await ask(programOf(command, { limits: { diskMb: 1 } }));
  expect(fault).toMatchObject(expected);
  expect(fault).not.toHaveProperty('doubtful');
});

test('a sleeping bot runs out of time', async () => {
  expect(await ask(programOf('sleep 30'), 0.2)).toMatchObject({ reason: 'timeout' });
});

test('the kill that the kernel gives when memory runs out is in doubt', async () => {
  expect(await ask(programOf('kill -KILL $$'))).toMatchObject({ reason: 'exited', doubtful: true });
});

test("a sandbox that cannot start is the machine's fault", async () => {
  const program = programOf('true', { files: `${folderOf()}/gone` });
  await expect(ask(program)).rejects.toThrow(MachineError);
  await expect(runBuild(program, { seconds: 60 })).rejects.toThrow(/sandbox did not start.*gone/);
});

test("a sandbox that is killed from outside is the machine's fault", async () => {
  const mark = randomUUID();
  const running = start(programOf(`echo up; sleep 30; : ${mark}`));
  await once(running.stdout, 'data');
  const isOurChild = (pid) =>
    readFileSync(`/proc/${pid}/status`, 'utf8').includes(`PPid:\t${process.pid}\n`);
  process.kill(Number(processesMarked(mark).find(isOurChild)), 'SIGKILL');
  expect((await running.ended).error).toBeInstanceOf(MachineError);
  expect(processesMarked(mark)).toEqual([]);
});

test('a program that is killed as it starts is no fault of the machine', async () => {
  const running = start(programOf('sleep 30'));
  running.kill();
  expect(await running.ended).toMatchObject({ error: undefined, doubtful: false });
});

test('a build that fails or runs over leaves the files as they were', async () => {
  const files = folderOf({ source: 'kept' });
  const build = (command, seconds) =>
    runBuild(programOf(`rm source; ${command}`, { files }), { seconds });
  expect(await build('echo wrong; exit 2', 60)).toMatchObject({ status: 2, output: 'wrong\n' });
  expect(await build('sleep 30', 0.2)).toMatchObject({
    status: null,
    exceeded: { limit: 'time', most: 0.2 },
  });
  expect(readFileSync(`${files}/source`, 'utf8')).toBe('kept');
});

test('a tool is looked for where the program will run', async () => {
  expect([await hasTool('cc', sandbox), await hasTool('no-such-tool', sandbox)]).toEqual([
    true,
    false,
  ]);
});

describe('a limit of one second', () => {
  afterEach(() => vi.useRealTimers());

  /** Each share is of the time that passes. */
  test.each([
    ['a sleeper', { ran: 0, waited: 0, isBusy: false }, 1, false],
    ['an endless loop', { ran: 1, waited: 0 }, 1, false],
    ['a loop that gets a quarter of a CPU', { ran: 0.25, waited: 0.75 }, 3.7, false],
    ['four threads on one CPU', { ran: 1, busiest: 0.25, waited: 3 }, 1, true],
    ['a program that never gets a CPU', { ran: 0, waited: 0 }, 10, true],
  ])('%s', (_, { ran, busiest = ran, waited, isBusy = true }, seconds, doubtful) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const began = performance.now();
    const share = (part) => part * (performance.now() - began);
    const effort = () => ({
      ranMs: share(ran),
      busiestMs: share(busiest),
      waitedMs: share(waited),
      isBusy,
    });
    const expire = vi.fn();
    limitOwnTime(1000, effort, expire);
    vi.runAllTimers();
    expect(share(1) / 1000).toBeCloseTo(seconds, 1);
    expect(expire.mock.calls).toEqual([[doubtful]]);
  });
});
