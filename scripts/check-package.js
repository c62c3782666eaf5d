// Installs the packed tarball outside the checkout, and uses it as its users would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const programFor = (url) => `
import { analyse, Battleship, Client, chooseMove, presets } from 'regatta';

const pins: number = presets.kayles.rules.pins;
// @ts-expect-error: the types are real, not \`any\`
const wrong: string = Battleship;
const url = '${url}';
const { id, seats } = await new Client(url).createMatch({
  preset: 'quick',
  players: [{ name: 'Packed' }, { computer: 'expert' }],
});
const player = new Client(url, seats[0].token);
for (let owed = await player.turns({ wait: 60 }); !owed.done; owed = await player.turns({ wait: 60 })) {
  for (const turn of owed.turns) await player.move(turn, chooseMove(turn, { level: 'hard', seed: pins }));
}
const { status } = await player.match(id);
console.log(status.state === 'over' && status.reason, typeof analyse, typeof wrong);
`;

const folder = mkdtempSync(join(tmpdir(), 'regatta-package-'));
const inFolder = (command, ...args) =>
  execFileSync(command, args, {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
let server;
try {
  const tarball = inFolder('npm', 'pack', '--silent', process.cwd()).trim().split('\n').at(-1);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  inFolder('npm', 'install', '--ignore-scripts', '--silent', `./${tarball}`);

  server = spawn(join(folder, 'node_modules/.bin/regatta'), ['serve', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [url] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
  const home = await (await fetch(url)).text();
  for (const path of [/src="(\/assets\/[^"]+)"/.exec(home)[1], '/bots/connect.mjs', '/docs']) {
    assert.equal((await fetch(url + path)).status, 200, path);
  }

  writeFileSync(join(folder, 'program.ts'), programFor(url));
  const strictly = ['--strict', '--module', 'nodenext', '--target', 'es2023'];
  inFolder(resolve('node_modules/.bin/tsc'), ...strictly, 'program.ts');
  assert.equal(inFolder(process.execPath, 'program.js'), 'fleet-sunk function function\n');
  console.log('The package installs, serves its web app, plays against expert and has types.');
} finally {
  if (server?.kill()) await once(server, 'exit');
  rmSync(folder, { recursive: true, force: true });
}
