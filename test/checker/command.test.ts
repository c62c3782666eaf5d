import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import Papa from 'papaparse';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { quoted, regatta, scratchFile, startCommand } from '../support/command.ts';
import { judged, served } from './judging.ts';
import { oneEndpoint } from './solutions/battleships.mjs';

const SERVE = quoted([
  process.execPath,
  fileURLToPath(new URL('solutions/serve.mjs', import.meta.url)),
]);
const DETACHING = `const { fork } = require('node:child_process');
if (!process.send) fork(__filename, { detached: true });
else require('node:net').createServer((s) => s.on('error', () => {})).listen(process.env.PORT, '127.0.0.1');`;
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

/** A folder for each name, with its solution's mistake. */
function classOf(flaws) {
  const cwd = scratchFile('class');
  for (const [name, flaw] of Object.entries(flaws)) {
    mkdirSync(join(cwd, name), { recursive: true });
    if (flaw !== undefined) writeFileSync(join(cwd, name, 'flaw'), flaw);
  }
  return cwd;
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
  const flaws = { '=1+1': '', '<b>&"\u001b[2J': 'crashes on delete', broken: undefined };
  const [cwd, port] = [classOf(flaws), await freePort()];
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
    [...Object.keys(flaws), '--start', SERVE, '--port', port, ...files],
    { cwd },
  );
  expect(status).toBe(2);
  expect(stdout).toContain('a crash: it ended with status 3. Its last output: Out of cheese');
  expect(stdout).toMatch(/Cannot check broken: before it listened.*ENOENT/);
  expect(stdout).toMatch(
    /^( {2}\.){16} +16\/16 +100 {2}=1\+1\n( {2}\.){14} {2}F {2}- +14\/16 +50 {2}<b>&"\n( {2}\?){16} /m,
  );
  expect(stdout).not.toContain('\u001b');
  expect(await isListening(port)).toBe(false);

  const { data } = Papa.parse(readFileSync(join(cwd, 'marks.csv'), 'utf8'), {
    header: true,
    delimiter: ';',
    skipEmptyLines: true,
  });
  expect(data).toMatchObject([
    { Solution: "'=1+1", Result: 'passed', Passed: '16', Mark: '100', delete: '1' },
    { Solution: '<b>&"', Result: 'failed', Passed: '14', Mark: '50', delete: '0' },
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
    { name: '=1+1', failures: '0' },
    { name: '<b>&"', failures: '1' },
    { name: 'broken', errors: '1' },
  ]);
});

test('what holds the port already is neither checked nor ended', async () => {
  let asked = 0;
  const { port } = new URL(await served(() => [200, `${asked++}`]));
  const folder = join(classOf({ a: '' }), 'a');
  const { status, problem } = await judged('one-endpoint', folder, {
    start: SERVE,
    port: Number(port),
  });
  expect({ status, asked }).toEqual({ status: 'unreachable', asked: 0 });
  expect(problem).toContain(`port ${port} is in use`);
});

test('Ctrl-C ends the solution and what it started, even in another process group', async () => {
  const port = await freePort();
  const cwd = classOf({ a: '' });
  writeFileSync(join(cwd, 'a/start.cjs'), DETACHING);
  const args = [
    'check',
    'blinkayles',
    'a',
    '--start',
    quoted([process.execPath, 'start.cjs']),
    '--port',
    port,
    ...PATIENT,
  ];
  const { child, ended } = startCommand(args, { cwd });
  await expect.poll(() => isListening(port)).toBe(true);
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
  await expect.poll(() => isListening(port)).toBe(false);
});

test('right solutions exit 0, with every check in the JSON, and the built command finds its drivers', async () => {
  const python = fileURLToPath(new URL('solutions/battleship.py', import.meta.url));
  const args = ['dist/index.js', python, '--extras', '--json', '--seed', 'abc', ...PATIENT];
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
