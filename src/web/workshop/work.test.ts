import { expect, test } from 'vitest';
import { readSourceFile } from './source-file.ts';
import { edited, MAX_VERSIONS, mergeWork, withVersion } from './work.ts';

const MINUTE = 60_000;
const typed = (...edits) =>
  edits.reduce(
    (work, [source, at, more]) => edited(work, { source, at: 1e12 + at, writer: 'a', ...more }),
    null,
  );
const sources = ({ source, versions }) => [source, ...versions.map((each) => each.source)];

test('typing leaves a version every five minutes, and not for every key', () => {
  expect(sources(typed(['a', 0], ['ab', 1], ['abc', 2], ['abcd', 6 * MINUTE]))).toEqual([
    'abcd',
    'abc',
    'a',
  ]);
});

test.each([
  ['a large cut', ['', 3]],
  ['another tab', ['y'.repeat(300), 3, { writer: 'b' }]],
  ['a file', ['y'.repeat(300), 3, { replaces: true }]],
])('%s keeps what it replaces', (_, edit) => {
  expect(sources(typed(['a', 0], ['ab', 1], ['x'.repeat(300), 2], edit))).toContain(
    'x'.repeat(300),
  );
});

test('versions are bounded in number and in bytes, and one keeps its mark', () => {
  const many = (text) =>
    typed(...Array.from({ length: 80 }, (_, at) => [text + at, at, { replaces: true }]));
  expect(many('').versions).toHaveLength(MAX_VERSIONS);
  expect(new Blob([JSON.stringify(many('船'.repeat(20_000)))]).size).toBeLessThan(300_000);
  const marked = withVersion(typed(['a', 0]), { source: 'a', at: 1, points: 9 });
  expect(edited(marked, { source: 'b', at: 2, writer: 'b' }).versions).toMatchObject([
    { points: 9 },
  ]);
});

test('two devices lose nothing, and agree', () => {
  const [home, school] = [typed(['a', 0], ['home', 5]), typed(['a', 0], ['school', 9])];
  const merged = mergeWork(home, school);
  expect(sources(merged)).toEqual(['school', 'home', 'a']);
  expect(merged.versions[0].displaced).toBe(true);
  for (const again of [
    mergeWork(school, home),
    mergeWork(merged, home),
    mergeWork(merged, merged),
  ]) {
    expect(again).toEqual(merged);
  }
});

const CLEAN = { language: 'python', source: '# größe\nx = 1\n' };
test.each([
  ['BOT.PY', Buffer.from('\ufeff# größe\r\nx = 1\r\n'), CLEAN],
  ['bot.py (1).txt', Buffer.from('\ufeff# größe\rx = 1\r', 'utf16le').swap16(), CLEAN],
  ['bot.py', Buffer.from(CLEAN.source, 'latin1'), 'not-text'],
  ['bot.py', Buffer.from('x = 1', 'utf16le'), 'not-text'],
  ['bot.mjs', Buffer.alloc(70_000, ' '), 'too-long'],
  ['Bot.java', Buffer.from(''), 'not-a-bot'],
])('%s is read as it was meant, or refused with the cause', async (name, bytes, read) => {
  expect(await readSourceFile(new File([bytes], name))).toEqual(read);
});
