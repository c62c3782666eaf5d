import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readClass, stampOf } from '../../src/submissions/class.ts';
import { fileOf, folderOf, python, replaced, told, zipOf } from './folders.ts';

const BOT = python();
const CENTRAL_RECORD = 'PK\x01\x02';

async function named(path, options) {
  const { submissions } = await readClass(path, options);
  return Object.fromEntries(submissions.map((each) => [each.name, told(each)]));
}

/** A zip of one file, with a change to what its index and its own header say of that file. */
function tampered(content, change) {
  const zip = zipOf({ 'bot.py': content });
  change(zip, zip.indexOf(CENTRAL_RECORD) + 2);
  change(zip, 0);
  return zip;
}

test("one student's bad zip is that row's problem", async () => {
  const link = [Buffer.from('/secret.py'), { os: 3, attrs: (0o120777 << 16) >>> 0 }];
  const cases = {
    'is damaged': zipOf({ 'bot.py': BOT }).subarray(0, 50),
    'damaged, or': tampered(BOT, (zip, at) => zip.writeUInt32LE(1, at + 14)),
    'is no zip': tampered(Buffer.alloc(2 ** 20), (zip, at) => zip.writeUInt32LE(10, at + 22)),
    'too large': tampered(BOT, (zip, at) => zip.writeUInt32LE(2 ** 30, at + 22)),
    encrypted: tampered(BOT, (zip, at) => zip.writeUInt16LE(1, at + 6)),
    'leads out': zipOf({ '../../bot.py': BOT }),
    'not followed': zipOf({ 'bot.py': link }),
    'zips in zips': [1, 2, 3, 4].reduce((zip) => zipOf({ 'a.zip': zip }), zipOf({ 'bot.py': BOT })),
  };
  const zips = Object.entries(cases).map(([words, zip]) => [`${words}.zip`, zip]);
  const folder = folderOf({ 'ada.py': BOT, ...Object.fromEntries(zips) });
  const before = readdirSync(join(folder, '..'), { recursive: true });
  const rows = await named(folder);
  expect(rows.ada.runs).toBe('ada.py');
  for (const words of Object.keys(cases)) {
    expect(rows[words].problem.replaceAll(`${words}.zip`, ''), words).toContain(words);
  }
  expect(readdirSync(join(folder, '..'), { recursive: true })).toEqual(before);
});

test('a zip may be packed by Deflate64, as Windows does', async () => {
  // For a text this short, the two methods give the same bytes.
  const zip = tampered(BOT, (bytes, at) => bytes.writeUInt16LE(9, at + 8));
  expect(String((await named(fileOf('class.zip', zip))).bot.files[0].bytes)).toBe(BOT);
});

test('names in a zip may be in cp437, with backslashes, or too long for a disk', async () => {
  const zip = zipOf({ 'ZoX\\bot.py': BOT, [`bo/${'a'.repeat(400)}.py`]: BOT });
  const rows = await named(fileOf('class.zip', replaced(zip, 'ZoX', 'Zo\x82')));
  expect([rows.Zoé.runs, rows.bo.runs]).toEqual(['bot.py', `${'a'.repeat(200)}.py`]);
});

test.each([
  ['Иван Петров', '88a2a0ad208fa5e2e0aea2'],
  ['新建文件夹', 'd0c2bda8cec4bcfebcd0'],
  ['山田太郎', '8e52936391be9859'],
  ['김민수', 'b1e8b9cebcf6'],
  ['Søren Gonçalves Simões', '539b72656e20476f6e87616c7665732053696de46573'],
  ['Álvaro Núñez', 'b56c7661726f204ea3a4657a'],
  ['Łukasz Wiśniewski', '9d756b61737a205769986e696577736b69'],
  ['Jörg Größe', '4a94726720477294e165'],
])("a zip's names may be in the code page of the Windows that made it: %s", async (name, hex) => {
  const bytes = Buffer.from(hex, 'hex').toString('latin1');
  const stand = 'X'.repeat(bytes.length);
  const zip = replaced(zipOf({ [`${stand}.py`]: BOT, 'bo.py': BOT }), stand, bytes);
  expect(Object.keys(await named(fileOf('class.zip', zip)))).toContain(name);
});

test.skipIf(process.platform !== 'linux')(
  'odd names, pipes and links stop nobody, and let nothing in',
  async () => {
    const secret = fileOf('secret.py', 'SECRET');
    const long = 'é'.repeat(120);
    const folder = folderOf({
      [`${long}.py`]: BOT,
      'loop/bot.py': BOT,
      'inner/src/ai.py': BOT,
      'spy/': '',
    });
    const latin = Buffer.concat([Buffer.from(folder), Buffer.from('/Zoë', 'latin1')]);
    mkdirSync(latin);
    writeFileSync(Buffer.concat([latin, Buffer.from('/é.py', 'latin1')]), BOT);
    spawnSync('mkfifo', [join(folder, 'loop/pipe')]);
    const links = {
      'loop/me': 'me',
      'loop/up': '..',
      'inner/ai.txt': 'src/ai.py',
      'spy/bot.py': secret,
      'spy/a.py': '../loop/bot.py',
      'top.py': secret,
      self: 'self',
    };
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(folder, path));

    const rows = await named(folder);
    expect([long, 'Zoë', 'loop', 'inner'].map((name) => rows[name].runs)).toEqual([
      `${'é'.repeat(100)}.py`,
      'é.py',
      'bot.py',
      'src/ai.py',
    ]);
    expect(rows.inner.files).toContainEqual({
      path: 'ai.txt',
      bytes: Buffer.from(BOT),
      link: 'src/ai.py',
    });
    for (const name of ['spy', 'top', 'self']) {
      expect(rows[name]).toMatchObject({
        files: [],
        problem: expect.stringContaining('not followed'),
      });
    }
    expect(stampOf(folder)).toBe(stampOf(folder));
  },
);

test('too much is refused, unless leaving out node_modules is enough', async () => {
  const folder = folderOf({
    'ada/bot.py': BOT,
    'ada/film': '',
    'bo/bot.js': '',
    'bo/node_modules/a': '',
  });
  for (const path of ['ada/film', 'bo/node_modules/a'])
    truncateSync(join(folder, path), 101 * 2 ** 20);
  const { ada, bo } = await named(folder);
  expect(ada.problem).toContain('too large');
  expect(bo).toMatchObject({
    runs: 'bot.js',
    notes: [expect.stringContaining('node_modules is left out')],
  });
});

test("the stamp follows the work, and not the command's own files", async () => {
  const folder = folderOf({ 'ada/bot.py': BOT, 'bo.py': BOT, 'out/a.py': '' });
  const ignore = [join(folder, 'out'), join(folder, 'marks.csv')];
  const before = stampOf(folder, ignore);
  for (const path of ['marks.csv', '.hidden', 'out/b.py']) writeFileSync(join(folder, path), '');
  expect(stampOf(folder, ignore)).toBe(before);
  expect(Object.keys(await named(folder, { ignore }))).toEqual(['ada', 'bo']);
  writeFileSync(join(folder, 'ada/grid.py'), '');
  expect(stampOf(folder, ignore)).not.toBe(before);
});
