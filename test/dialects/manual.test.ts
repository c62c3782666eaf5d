// Runs the examples in docs/dialects.md. In what they print, "…" stands for anything.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { useRooms } from '../support/dialects.ts';

const room = useRooms();
const cwd = fileURLToPath(new URL('../..', import.meta.url));
const env = { ...process.env, no_proxy: '*' };
const run = (command, ...args) => promisify(execFile)(command, args, { cwd, env });

const manual = readFileSync(`${cwd}/docs/dialects.md`, 'utf8');
const blocks = (kind) =>
  [...manual.matchAll(new RegExp(`^\`\`\`${kind}\\n(.*?)^\`\`\``, 'gms'))].map(([, text]) => text);

test('each command prints what the manual shows', async () => {
  const examples = blocks('console').flatMap((block) => block.split(/^\$ /m).slice(1));
  expect(examples.length).toBeGreaterThan(10);
  for (const example of examples) {
    const [command, ...lines] = example.trim().split('\n');
    const { host } = new URL(room.server.url);
    const { stdout } = await run('sh', '-c', command.replace('localhost:3000', host));
    const literal = lines.join('\n').replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const pattern = new RegExp(`^${literal.replaceAll('…', '.*')}$`, 's');
    expect(stdout.replace(/ $/gm, '').trim(), command).toMatch(pattern);
  }
});

test('the class prints what the manual shows, from the built package', async () => {
  const [script] = blocks('js');
  const { stdout } = await run(process.execPath, '--input-type=module', '--eval', script);
  const promised = [...script.matchAll(/\/\/ (.*)/g)].map(([, answer]) => answer);
  expect(stdout.split('\n').slice(0, 4)).toEqual([...promised, [...'□□□□~xx~□□'].join('\t')]);
});

test('examples/play.sh stops with the cause when it is refused', async () => {
  await expect(run('examples/play.sh', room.base, '1')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('InvalidPlayerCountException'),
  });
});
