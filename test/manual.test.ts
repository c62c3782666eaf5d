import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { startTestServer } from './support/server.ts';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => join('docs', name))].filter(
  (path) => path.endsWith('.md'),
);

it("prints what the library page's examples say that they print", async () => {
  const server = await startTestServer();
  onTestFinished(server.close);
  const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n(.*?)```/gs)];
  expect(examples).toHaveLength(2);
  for (const [, example] of examples) {
    const program = example.replace('http://127.0.0.1:3000', server.url);
    const { stdout } = await promisify(execFile)(process.execPath, [
      '--input-type=module',
      '-e',
      program,
    ]);
    const promised = [...example.matchAll(/; \/\/ (.*)/g)].map(([, output]) => output);
    expect(stdout.trim().split('\n')).toEqual(promised);
  }
});

it.each(PAGES)('has no broken link in %s', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!http|#)([^)"#]+)/g)];
  const paths = links.map(([, link]) => join(dirname(page), link));
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});
