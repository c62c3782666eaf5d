import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { expect, test } from 'vitest';
import { english } from '../messages/english.ts';
import { decodeText } from './decode.ts';
import { readRoster } from './read.ts';
import { nameEncoding } from './wording.ts';

function fileOf(encoding, names) {
  const encoder = /jis|gbk|big5|kr/.test(encoding)
    ? createMultibyteEncoder
    : createSinglebyteEncoder;
  return encoder(encoding)(['Name;Nr', ...names.map((name, n) => `${name};${n}`)].join('\r\n'));
}

test.each([
  ['windows-1250', ['Kim', 'Żaneta Łęcka', 'Přemysl Šťastný']],
  ['windows-1254', ['Işıl Güneş', 'Çağrı Doğan']],
  ['windows-1253', ['Ελένη', 'Νίκος']],
  ['macintosh', ['Noé Brun', 'Åsa Lind']],
  ['shift_jis', ['山田 花子', '佐藤 健']],
])('a file in %s is warned of, offered by language, and read once named', (encoding, names) => {
  const guessed = readRoster(fileOf(encoding, names)).value;
  expect(guessed.warnings[0]).toContain('encoding');
  const offer = guessed.encodings.find((each) => each.encoding === encoding);
  expect(offer.language).toBe(nameEncoding(english, encoding));
  expect(offer.samples.toSorted()).toEqual(names.toSorted());
  const named = readRoster(fileOf(encoding, names), { encoding }).value;
  expect(named).toMatchObject({ names, encoding, warnings: [] });
});

test.each([
  ['windows-1252', ['Zoë']],
  ['windows-1252', ['Jürgen Öz', 'Šárka O’Neil', 'João Simões']],
  ['windows-1252', [...Array(30_000).fill('Kim Roe'), 'Zoë']],
  ['windows-1251', ['Вера', 'Пётр Ильин']],
  ['shift_jis', ['山田 花子', '佐藤 健', '鈴木一郎', '高橋さくら', '田中太郎', '伊藤 翔']],
  ['gbk', ['王伟', '李娜', '张敏', '刘洋', '陈静', '杨帆', '赵磊', '黄小明']],
  ['big5', ['陳怡君', '林志明', '黃淑芬', '張家豪', '李美玲', '王俊傑']],
  ['euc-kr', ['김민준', '이서연', '박지훈']],
])('%s is found without being named', (encoding, names) => {
  const roster = readRoster(fileOf(encoding, names)).value;
  expect([roster.encoding, roster.names.at(-1)]).toEqual([encoding, names.at(-1)]);
  expect(roster.warnings[0]).toContain('encoding');
});

test('Unicode needs no warning, and its mark outranks a label', () => {
  for (const text of ['K', 'Kim', 'Åsa', 'BMX Åsa']) {
    const roster = { names: [text], encoding: 'utf-8', encodings: [], warnings: [] };
    expect(readRoster(Buffer.from(text)).value).toMatchObject(roster);
  }
  const wide = readRoster(Buffer.from('\ufeffÅsa', 'utf16le'), { encoding: 'latin2' }).value;
  expect(wide).toMatchObject({ names: ['Åsa'], encoding: 'utf-16le' });
});

test('any WHATWG label is taken, and another is refused by name', () => {
  const file = fileOf('windows-1250', ['Łucja']);
  expect(readRoster(file, { encoding: ' CP1250' }).value.encoding).toBe('windows-1250');
  for (const encoding of ['polish', 'iso-2022-kr']) {
    expect(readRoster(file, { encoding }).detail).toContain(`There is no encoding "${encoding}"`);
  }
});

test('any two Western names are read as Western', () => {
  const names = 'Zoé,Léa,Chloé,Inès,Anaïs,José Muñoz,María,Íñigo,Maël,Müller,Søren'.split(',');
  for (const text of names.flatMap((a) => names.map((b) => `${a}\r\n${b}`))) {
    expect(decodeText(Buffer.from(text, 'latin1')).value.text).toBe(text);
  }
});

test('Cyrillic names are found among many plain letters', () => {
  const names = ['Иван Петров', 'Ольга Смирнова', 'Дмитрий Козлов'];
  const rows = names.map(
    (name, n) => `${name},student${n}@school.example.org,Submitted,2026-09-03`,
  );
  const text = ['Name,Email address,Status,Last modified', ...rows].join('\r\n');
  expect(readRoster(createSinglebyteEncoder('windows-1251')(text)).value.names).toEqual(names);
});
