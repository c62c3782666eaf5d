import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import Papa from 'papaparse';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { folderOf } from '../submissions/folders.ts';
import { regatta, startCommand } from '../support/command.ts';
import { daemonFiles, serverFiles, under } from './fixed-port-class.ts';
import { judged, served } from './judging.ts';
import { oneEndpoint } from './solutions/battleships.mjs';

const PATIENT = ['--seconds-per-request', '60'];
const check = (args, options = {}) =>
  regatta(['check', 'one-endpoint', ...args, ...PATIENT], options);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return `${port}`;
}

function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

test('a failure is printed with curl lines that show it', async () => {
  const target = (await served(oneEndpoint('sinks twice'))).replace('http://', '');
  const { status, stdout, stderr } = await check([`${target}/`]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Checking \S+ \.+\n$/);
  expect(stdout.match(/FAIL.*/g)).toEqual([
    'FAIL  sunk-ship: A shot at a ship that is already sunk is a HIT.',
  ]);
  expect(stdout).toMatch(/expected: {"result":"HIT"}\n +got: +200 {"result":"SINK"/);
  expect(stdout).toContain('Mark: 93 of 100.');
  const lines = stdout.match(/curl .*/g);
  expect(lines).toHaveLength(5);
  const shown = await promisify(execFile)('sh', ['-c', lines.join('\n')], {
    env: { ...process.env, no_proxy: '*' },
  });
  expect(shown.stdout.match(/HIT|SINK/g)).toEqual(['HIT', 'HIT', 'SINK', 'SINK']);
});

test('a target that cannot be reached says so', async () => {
  expect(await judged('one-endpoint', `http://127.0.0.1:${await freePort()}`)).toMatchObject({
    status: 'unreachable',
    problem: expect.stringContaining('nothing is listening'),
  });
});

test('a class is started, marked and ended, and names stay text', async () => {
  const listen = 'server.listen(process.env.PORT);';
  const port = await freePort();
  const cwd = folderOf({
    ...under('=1+1', serverFiles('', listen)),
    ...under('<b>&"\u001b[2J', serverFiles('crashes on delete', listen)),
    'broken/app.mjs': 'throw new Error("Out of pins")',
    '__MACOSX/._broken': '',
  });
  writeFileSync(join(cwd, 'weights.csv'), 'Requirement;Weight\r\ndelete;14\r\n');
  const files = [
    '--csv',
    'marks.csv',
    '--separator',
    'semicolon',
    '--junit',
    'marks.xml',
    '--weights',
    'weights.csv',
  ];
  const { status, stdout } = await check(
    ['*', '--start', 'node app.mjs', '--port', port, ...files],
    { cwd },
  );
  expect(status).toBe(2);
  expect(stdout).toContain('a crash: it ended with status 3. Its last output: Out of cheese');
  expect(stdout).toMatch(/Cannot check broken: before it listened.*Out of pins/);
  expect(stdout).toMatch(
    /^( {2}\.){14} {2}F {2}- +14\/16 +50 {2}<b>&" .*\n( {2}\.){16} +16\/16 +100 {2}=1\+1 \(node app.mjs, on port \d+\)\n( {2}\?){16} /m,
  );
  expect(stdout).not.toContain('\u001b');
  expect(await isListening(port)).toBe(false);

  const { data } = Papa.parse(readFileSync(join(cwd, 'marks.csv'), 'utf8'), {
    header: true,
    delimiter: ';',
    skipEmptyLines: true,
  });
  expect(data).toMatchObject([
    { Solution: '<b>&"', Result: 'failed', Passed: '14', Mark: '50', delete: '0' },
    { Solution: "'=1+1", Result: 'passed', Passed: '16', Mark: '100', delete: '1' },
    { Solution: 'broken', Result: 'unreachable', Passed: '0', Mark: '0', delete: '' },
  ]);
  const suites = [];
  const parser = new SaxesParser();
  parser.on(
    'opentag',
    ({ name, attributes }) => name === 'testsuite' && suites.push({ ...attributes }),
  );
  parser.write(readFileSync(join(cwd, 'marks.xml'), 'utf8')).close();
  expect(suites).toMatchObject([
    { name: '<b>&"', failures: '1' },
    { name: '=1+1', failures: '0' },
    { name: 'broken', errors: '1' },
  ]);
});

test('what holds the port already is neither checked nor ended, and costs no mark', async () => {
  let asked = 0;
  const { port } = new URL(await served(() => [200, `${asked++}`]));
  const folder = folderOf(serverFiles('', `server.listen(${port}, '127.0.0.1');`));
  const { status, stdout } = await check([folder, '--no-sandbox', '--json']);
  expect({ status, asked }).toEqual({ status: 2, asked: 0 });
  expect(JSON.parse(stdout).solutions).toMatchObject([
    { mark: null, problem: expect.stringContaining('port is in use') },
  ]);
});

test("with no sandbox, nobody is judged by another's daemon, and Ctrl-C keeps the results so far", async () => {
  const [port, lastPort] = [await freePort(), await freePort()];
  const listen = `server.listen(${port}, '127.0.0.1');`;
  const cwd = folderOf({
    ...under('ada', daemonFiles(listen)),
    ...under('bob', serverFiles('sinks twice', listen)),
    ...under('cy', daemonFiles(`createServer(() => {}).listen(${lastPort}, '127.0.0.1');`)),
  });
  const args = ['check', 'one-endpoint', '.', '--no-sandbox', '--csv', 'marks.csv', ...PATIENT];
  const { child, ended } = startCommand(args, { cwd });
  await expect.poll(() => isListening(lastPort), { timeout: 120_000 }).toBe(true);
  child.kill('SIGINT');
  const { status, stdout } = await ended;
  expect(status).toBe(130);
  expect(stdout).toContain('Interrupted before these were checked: cy.');
  expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toMatch(
    /ada,passed.*\s+bob,failed,14,16,93,.*\s*$/,
  );
  await expect.poll(() => Promise.all([port, lastPort].map(isListening))).toEqual([false, false]);
});

test('right solutions exit 0, with every check in the JSON, and the built command finds its drivers', async () => {
  const python = fileURLToPath(new URL('solutions/battleship.py', import.meta.url));
  // Checked where it lies, the library would take the whole checkout with it as its project.
  const project = folderOf({ 'package.json': '{ "type": "module" }' });
  cpSync('dist/index.js', join(project, 'index.js'));
  cpSync('node_modules/pure-rand', join(project, 'node_modules/pure-rand'), { recursive: true });
  const args = [
    join(project, 'index.js'),
    python,
    '--extras',
    '--json',
    '--seed',
    'abc',
    ...PATIENT,
  ];
  const { status, stdout } = await regatta([
    'check',
    'battleship-class',
    ...args,
    '--seconds-to-start',
    '60',
  ]);
  expect(status).toBe(0);
  const right = { status: 'passed', mark: 100, checks: Array(13).fill({ status: 'passed' }) };
  expect(JSON.parse(stdout)).toMatchObject({
    seed: 'abc',
    requirements: { length: 13 },
    solutions: [right, right],
  });
});
