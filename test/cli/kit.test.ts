// A file from the workshop, unchanged, in every command that runs a bot.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { regatta, scratchFile } from '../support/command.ts';
import { newMatch, playUntilDone } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';
import { HUNTER } from '../support/workshop.ts';

const BOTS = { 'bot.py': HUNTER.python, 'bot.js': HUNTER.javascript };

function folderOf(files) {
  const cwd = dirname(scratchFile('any'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  return cwd;
}

test('bot check tries only the games that the file has a function for', async () => {
  const cwd = folderOf({
    'random.py':
      'import random\nprint("hello")\ndef knock(row):\n  return random.choice(row.moves)',
  });
  const { status, stdout } = await regatta(['bot', 'check', 'random.py'], { cwd });
  expect(stdout).toMatch(/^kayles +ok\nmisere +ok\n\n/);
  expect(status).toBe(0);
});

test.each([
  [
    'bot.py',
    'def fire(board):\n    print("here")\n    return board.wounded[0]\n',
    /here.*line 3, in fire.*IndexError/s,
  ],
  [
    'bot.js',
    'function fire(board) {\n  console.log("here");\n  return bord;\n}\n',
    /here.*ReferenceError.*bot.js:3/s,
  ],
])('an error in %s shows its own line, and none of the kit’s', async (name, source, told) => {
  const cwd = folderOf({ [name]: source });
  const { status, stdout } = await regatta(['bot', 'check', name, '--preset', 'quick'], { cwd });
  expect(stdout).toMatch(told);
  expect(stdout).not.toContain('kit');
  expect(status).toBe(1);
});

test('the arena takes it as a path or as a command, and keeps what it prints', async () => {
  const args = [
    'arena',
    'bot.js',
    'python3 bot.py',
    '--preset',
    'salvo',
    '--games',
    '2',
    '--jobs',
    '1',
  ];
  const { stdout, stderr } = await regatta([...args, '--json', '--stderr'], {
    cwd: folderOf(BOTS),
  });
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, faults: [] });
  expect(stderr).toMatch(/wounded: \[\w\d+/);
  expect(stderr).toMatch(/wounded: \[ \w\d+/);
});

test('a bot whose other file reads the input is left to do so', async () => {
  const cwd = folderOf({
    'bot.py':
      'import loop\ndef knock(line):\n  return {"knock": [line["view"]["row"].index("!")]}\nloop.run(knock)',
    'loop.py':
      'import json, sys\ndef run(f):\n  for l in sys.stdin: print(json.dumps(f(json.loads(l))), flush=True)',
  });
  for (const bot of [['.'], ['--', 'python3', 'bot.py']]) {
    const { stdout } = await regatta(['bot', 'check', '--preset', 'kayles', ...bot], { cwd });
    expect(stdout).toMatch(/^kayles +ok/);
  }
});

test('the connector that a server offers plays it with nothing else beside it', async () => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const connector = await (await fetch(`${server.url}/bots/connect.mjs`)).text();
  const cwd = folderOf({ ...BOTS, 'connect.mjs': connector });
  for (const bot of [['bot.py'], ['--', 'node', 'bot.js']]) {
    const { id, seats, players } = await newMatch(server.client, {
      preset: 'quick',
      rules: { rows: 3, columns: 3, fleet: [{ size: 2 }] },
      players: [{ name: 'Host' }, { invite: true }],
    });
    const link = `${server.url}/m/${id}#invite=${seats[1].invite}`;
    const ended = regatta([link, ...bot], { script: 'connect.mjs', cwd });
    await playUntilDone(players[0]);
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
    expect((await players[0].match(id)).status.reason).toBe('fleet-sunk');
  }
});
