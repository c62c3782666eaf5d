// Installs Regatta outside the checkout with `npm install --global`, and uses it as its users would.
// It installs the packed tarball, or with --git the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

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

const prefix = mkdtempSync(join(tmpdir(), 'regatta-package-'));
// A program in this folder can import what was installed.
const folder = join(prefix, 'lib');
mkdirSync(folder);
const inFolder = (command, ...args) =>
  execFileSync(command, args, {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
let server;
try {
  const source = process.argv.includes('--git')
    ? `git+${pathToFileURL('.')}`
    : `./${inFolder('npm', 'pack', '--silent', process.cwd()).trim().split('\n').at(-1)}`;
  inFolder('npm', 'install', '--global', '--prefix', prefix, source);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');

  server = spawn(join(prefix, 'bin/regatta'), ['serve', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [url] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
  const home = await (await fetch(url)).text();
  for (const path of [/src="(\/assets\/[^"]+)"/.exec(home)[1], '/bots/connect.mjs', '/docs']) {
    assert.equal((await fetch(url + path)).status, 200, path);
  }

  const assets = readdirSync(join(folder, 'node_modules/regatta/dist/web/assets'));
  const python = assets.find((name) => name.endsWith('.wasm'));
  assert.equal((await fetch(`${url}/assets/${python}`, { method: 'HEAD' })).status, 200, 'Python');

  writeFileSync(join(folder, 'program.ts'), programFor(url));
  const strictly = ['--strict', '--module', 'nodenext', '--target', 'es2023'];
  inFolder(resolve('node_modules/.bin/tsc'), ...strictly, 'program.ts');
  assert.equal(inFolder(process.execPath, 'program.js'), 'fleet-sunk function function\n');
  console.log('The package installs, serves its web app, plays against expert and has types.');
} finally {
  if (server?.kill()) await once(server, 'exit');
  rmSync(prefix, { recursive: true, force: true });
}
