// Whatever these lists hold is promised to users. A change may add lines to them, never remove one.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import * as library from '../../src/index.ts';
import { CLI } from '../support/process.ts';
import { startTestServer } from '../support/server.ts';

it('serves the OpenAPI document that is checked in, and its page from this server alone', async () => {
  const server = await startTestServer();
  onTestFinished(server.close);
  const { body } = await server.request('GET', '/openapi.json');
  await expect(`${JSON.stringify(body, null, 2)}\n`).toMatchFileSnapshot('../../docs/openapi.json');

  const page = await fetch(`${server.url}/docs`);
  const links = [...(await page.text()).matchAll(/(?:src|href)="([^"]+)"/g)];
  expect(links.length).toBeGreaterThan(0);
  for (const [, link] of links) {
    const address = new URL(link, page.url);
    expect(address.origin).toBe(server.url);
    expect((await fetch(address)).status).toBe(200);
  }
});

it('exports the names that are checked in', async () => {
  const types = /^export \{(.*)\};$/m.exec(readFileSync('dist/index.d.ts', 'utf8'))[1].split(',');
  const desk = new library.Client('').desk('').constructor;
  const members = Object.entries({ ...library, desk }).flatMap(([name, value]) =>
    Object.getOwnPropertyNames(value.prototype ?? {})
      .filter((member) => member !== 'constructor')
      .map((member) => `${name}#${member}`),
  );
  const names = [...types.map((name) => name.trim()), ...members].sort();
  await expect(`${names.join('\n')}\n`).toMatchFileSnapshot('exports.txt');
});

it('has the commands and flags that are checked in', async () => {
  const surfaceOf = (path) => {
    const help = execFileSync(process.execPath, [CLI, ...path, '--help'], { encoding: 'utf8' });
    const flags = [...help.matchAll(/^ {2}(--[\w-]+)/gm)].map(([, flag]) =>
      [...path, flag].join(' '),
    );
    const listed = /^Commands:\n((?: .*\n)+)/m.exec(help)?.[1] ?? '';
    const commands = [...listed.matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) => [
      ...path,
      name,
    ]);
    return [path.join(' '), ...flags, ...commands.flatMap(surfaceOf)];
  };
  await expect(`${surfaceOf([]).sort().join('\n').trim()}\n`).toMatchFileSnapshot('commands.txt');
});

it('loads no server, database or native module with the library', () => {
  const imports = [...readFileSync('dist/index.js', 'utf8').matchAll(/^import .*"(.+)";$/gm)];
  expect(new Set(imports.map(([, from]) => from.split('/')[0]))).toEqual(new Set(['pure-rand']));
});
