import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { doorForTest, folderOf } from './door.ts';

const REFUSING = '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1';

describe.each([
  ['no bubblewrap', {}, /not installed.*sudo apt install bubblewrap/],
  ['one that refuses', { bwrap: REFUSING }, /uid map: Permission denied.*docs\/sandbox\.md/],
])('with %s', (_, programs, advice) => {
  test('a class is refused, and a named program runs with a warning', async () => {
    const door = await doorForTest({ env: { PATH: folderOf(programs) } });
    const refusal = await door
      .choose({}, { many: true, hidden: [] })
      .catch(({ message }) => message);
    expect(refusal).toMatch(/^Nothing was run.*--no-sandbox/);
    expect(refusal).toMatch(advice);

    expect(await door.choose({}, { many: false, hidden: [] })).toBe(false);
    await expect.poll(() => door.stderr).toMatch(/^Running without a sandbox.*\n$/);
    expect(door.stderr).toMatch(advice);
  });
});

test('under --no-sandbox, each process still gets a copy of its own, and servers are found', async () => {
  const door = await doorForTest();
  expect(await door.choose({ sandbox: false }, { many: true, hidden: [] })).toBe(false);
  const files = folderOf({ 'src/notes': '' });
  await door.build({ command: 'echo built >notes', files, within: 'src' });
  const program = { command: 'echo ran >>notes; cat notes; touch ../stray', files, within: 'src' };
  for (const { output } of await Promise.all([door.run(program), door.run(program)])) {
    expect(output).toBe('built\nran\n');
  }
  expect(readdirSync(files)).toEqual(['src']);

  const command = `node -e "http.createServer((_, to) => to.end('own')).listen(0, '127.0.0.1')"; true`;
  expect((await door.serve({ command, files }, 1)).answers).toMatchObject([{ page: 'own' }]);
  expect(door.stderr).toBe('');
});
