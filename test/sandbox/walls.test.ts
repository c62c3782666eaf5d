// Each hostile program stops by itself at a small size, so that a broken sandbox harms nothing.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { doorForTest, folderOf, listenForTest, NOBODY, openDoor, processesMarked } from './door.ts';

const SECRET = 'the-teachers-secret';
const JOB = { many: true, hidden: [] };
const python = (source) => ['python3', '-c', source];
const fetching = (port) =>
  python(`import urllib.request as r; print(r.urlopen('http://127.0.0.1:${port}').read())`);

const USERS =
  process.getuid() === 0 ? { root: 0, nobody: NOBODY } : { 'this user': process.getuid() };

describe.each(Object.entries(USERS))('as %s', (_, uid) => {
  const filesOf = (files = {}) => folderOf(files, uid);
  const run = (command, more = {}) => door.run({ command, files: filesOf(), ...more });
  let door: Awaited<ReturnType<typeof openDoor>>;
  let home: string;
  let toolchain: string;

  beforeAll(async () => {
    home = filesOf({ 'marks.txt': SECRET });
    toolchain = filesOf({
      'bin/tool': 'echo tooled',
      'class/ann/bot.py': SECRET,
      'more/class.zip': SECRET,
    });
    const leftOpen = openSync(join(home, 'marks.txt'), 'r');
    door = await openDoor({
      uid,
      env: { HOME: home, API_KEY: SECRET, REGATTA_TOOLCHAINS: toolchain },
      stdio: [...Array(36).fill('ignore'), leftOpen],
    });
    closeSync(leftOpen);
    const hidden = ['class', 'more/class.zip'].map((path) => join(toolchain, path));
    chmodSync(toolchain, 0o755);
    await door.choose({}, { ...JOB, hidden });
  });
  afterAll(() => door.child.kill());

  test('a prying program finds no variable, file or neighbour', async () => {
    const files = filesOf({ 'own.txt': 'its own' });
    symlinkSync(join(home, 'marks.txt'), join(files, 'link'));
    const neighbour = filesOf({ 'bot.py': SECRET });
    const places = `own.txt link ${home}/* ${neighbour}/* ${toolchain}/*/* ${toolchain}/class/*/*`;
    const command = `env; cat ${places} /proc/[0-9]*/environ /proc/self/fd/40; tool; ls /etc`;
    const { output } = await run(command, { files });
    expect(output).toContain('its own');
    expect(output).toMatch(/^(.*\0)?tooled$/m);
    expect(output).not.toContain(SECRET);
    expect(output).not.toMatch(/^(shadow|ssh|ssl|pip.conf)$/m);
  });

  test('there is no network, unless it is asked for', async () => {
    const command = fetching(await listenForTest());
    expect((await run(command)).output).toContain('Connection refused');
    expect((await run(command, { network: 'host' })).output).toBe("b'reached'\n");
  });

  test('a deleting program changes only its own copy', async () => {
    const files = filesOf({ 'own.txt': 'its own' });
    const targets = `own.txt /regatta/files/own.txt ${files}/own.txt ${home}/marks.txt ${toolchain}/bin/tool`;
    await run(`rm -f ${targets}; echo left >/tmp/note`, { files });
    const { output } = await run('cat own.txt; ls /tmp/note; tool', { files });
    expect(output).toContain('its own');
    expect(output).toContain('No such file');
    expect(output).toContain('tooled');
    expect(readFileSync(join(home, 'marks.txt'), 'utf8')).toBe(SECRET);
  });

  test('a forking program gets its own allowance of processes, and no more', async () => {
    const forking = python(`
import os, time
count = 1
try:
    while count < 40:
        if os.fork() == 0:
            time.sleep(30)
            os._exit(0)
        count += 1
except OSError:
    pass
print(count)`);
    const runs = [1, 2].map(() => run(forking, { limits: { processes: 12 } }));
    // For an ordinary user, bubblewrap's own first process is one of them.
    for (const { output } of await Promise.all(runs)) expect([11, 12]).toContain(Number(output));
  });

  test.each([
    ['in one process', 'x = b"x" * (100 << 20)'],
    ['in many', 'os.fork(); os.fork(); x = b"x" * (20 << 20)'],
    ['in shared pages', 'x = mmap.mmap(-1, 100 << 20); x[::4096] = b"x" * 25600'],
    ['in files', 'open("/dev/shm/x", "wb").write(bytes(40 << 20)); x = b"x" * (30 << 20)'],
  ])('a program that eats memory %s is stopped', async (_, eating) => {
    const command = python(`import mmap, os, time; ${eating}; time.sleep(30)`);
    expect(await run(command, { limits: { memoryMb: 64 } })).toMatchObject({
      exceeded: { limit: 'memory', most: 64 },
      doubtful: false,
    });
  });

  test('pages that forked processes share are counted once', async () => {
    const command = python(
      'import os, time; x = b"x" * (30 << 20); os.fork(); os.fork(); time.sleep(0.2)',
    );
    expect(await run(command, { limits: { memoryMb: 64 } })).toMatchObject({ status: 0 });
  });

  test('there is no way to memory or a disk that is not counted', async () => {
    const { output } = await run(`
      python3 -c 'import os; os.memfd_create("x")' 2>/dev/null && echo memfd
      unshare --user true 2>/dev/null && echo namespace
      for folder in / /dev /etc /regatta /regatta/bin /regatta/files /usr /usr/lib ${toolchain}/class; do
        test -w $folder && echo $folder
      done; echo done`);
    expect(output).toBe('done\n');
  });

  test.each([
    'for place in . /tmp /dev/shm; do head -c 3M /dev/zero >$(mktemp -p $place); done',
    'seq 10000 | xargs touch',
  ])('a disk-filling program is stopped: %s', async (command) => {
    const { exceeded } = await run(command, { limits: { diskMb: 8 } });
    expect(exceeded).toEqual({ limit: 'disk', most: 8 });
  });

  test('a flooding program is stopped', async () => {
    const { exceeded } = await run('head -c 20M /dev/zero >&2', { limits: { outputMb: 1 } });
    expect(exceeded).toEqual({ limit: 'output', most: 1 });
  });

  test('a daemon ends with the program that started it', async () => {
    const mark = randomUUID();
    const daemon = `setsid sh -c 'touch up; sleep 60; : ${mark}' <&- >&- 2>&- &`;
    const { status } = await run(`${daemon} until [ -e up ]; do sleep 0.01; done`);
    expect(status).toBe(0);
    expect(processesMarked(mark)).toEqual([]);
  });

  test('after kill -9 nothing is left running, and the next run clears the folders', async () => {
    const env = { TMPDIR: filesOf() };
    const doomed = await doorForTest({ uid, env });
    await doomed.choose({}, JOB);
    const mark = randomUUID();
    const command = `setsid sh -c "sleep 60; : $MARK-up" & sleep 60`;
    void doomed.run({ command, files: filesOf(), env: { MARK: mark } });
    await expect.poll(() => processesMarked(`${mark}-up`)).not.toEqual([]);
    doomed.child.kill('SIGKILL');
    await once(doomed.child, 'exit');
    await expect.poll(() => processesMarked(mark)).toEqual([]);

    const [abandoned] = readdirSync(env.TMPDIR);
    await (await doorForTest({ uid, env })).choose({}, JOB);
    expect(abandoned).toMatch(/^regatta-work-/);
    expect(readdirSync(env.TMPDIR)).not.toContain(abandoned);
  });

  test("a build's products come out, however it locks them, and its links stay links", async () => {
    const files = filesOf({ 'src/bot.c': 'int main() { return 7; }' });
    const command = `cc bot.c && ln -s ${home}/marks.txt link && chmod 4000 a.out bot.c && chmod +x a.out && chmod 0 .. .`;
    expect(await door.build({ command, files, within: 'src' })).toMatchObject({ status: 0 });
    expect(lstatSync(join(files, 'src/link')).isSymbolicLink()).toBe(true);
    expect(lstatSync(join(files, 'src/a.out')).mode & 0o4000).toBe(0);
    expect(await run(['./a.out'], { files, within: 'src' })).toMatchObject({ status: 7 });
  });

  test('servers share a fixed port, and are found and reached wherever they listen', async () => {
    const serving = (name) => ({
      files: filesOf(),
      command: [
        'node',
        '-e',
        `for (const at of [[5000, '127.0.0.1'], [5001, '::1'], [5002], [5003, '0.0.0.0']])
          http.createServer((_, response) => response.end('${name}')).listen(...at)`,
      ],
    });
    const names = ['Ann', 'Bob'];
    const served = await Promise.all(names.map((name) => door.serve(serving(name), 4)));
    const hosts = ['127.0.0.1', '::1', '::1', '127.0.0.1'];
    expect(served).toEqual(
      names.map((page) => ({
        answers: hosts.map((host, index) => ({ host, port: 5000 + index, page })),
        afterwards: 'ECONNREFUSED',
      })),
    );
  });

  test("on the machine's network, only the program's own ports are found", async () => {
    await listenForTest();
    const command = [
      'node',
      '-e',
      "http.createServer((_, to) => to.end('own')).listen(0, '127.0.0.1')",
    ];
    const { answers } = await door.serve({ command, files: filesOf(), network: 'host' }, 1);
    expect(answers).toMatchObject([{ page: 'own' }]);
  });
});
