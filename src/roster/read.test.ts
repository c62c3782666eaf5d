import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { sized } from '../../test/support/sized.ts';
import { unwrap } from '../core/result.ts';
import { MAX_ROSTER_BYTES, MAX_ROSTER_ROWS, MAX_UNPACKED_ROSTER_BYTES } from './limits.ts';
import { readRoster } from './read.ts';

const bytesOf = (file) => (typeof file === 'string' ? strToU8(file) : file);
const read = (file, column) => unwrap(readRoster(bytesOf(file), { column }));
const codeOf = (file, column) => readRoster(bytesOf(file), { column }).code;
const BOTH = ['Åsa Lind', 'Noé Brun'];

function workbookParts(sheets, strings = []) {
  const numbered = (make) => sheets.map((sheet, index) => make(index + 1, sheet)).join('');
  const tab = (n, { state = 'visible' }) => `<sheet name="S${n}" state="${state}" r:id="r${n}"/>`;
  const link = (n) => `<Relationship Id="r${n}" Target="/xl/worksheets/${n}.xml"/>`;
  return {
    'xl/workbook.xml': strToU8(`<workbook><sheets>${numbered(tab)}</sheets></workbook>`),
    'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>${numbered(link)}</Relationships>`),
    'xl/sharedStrings.xml': strToU8(`<sst>${strings.map((s) => `<si>${s}</si>`).join('')}</sst>`),
    ...Object.fromEntries(
      sheets.map(({ rows }, index) => [
        `xl/worksheets/${index + 1}.xml`,
        strToU8(`<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`),
      ]),
    ),
  };
}
const inline = (...names) =>
  names.map((name) => `<row><c t="inlineStr"><is><t>${name}</t></is></c></row>`).join('');

describe('text', () => {
  test.each([
    ['a name a line', 'Åsa Lind\n\n  Noé   Brun\u00a0\n'],
    ['old Mac line ends', 'Åsa Lind\rNoé Brun'],
    ['decomposed accents', BOTH.join('\n').normalize('NFD')],
    ['numbers and bullets', '12) Åsa Lind\n• Noé Brun'],
    ['bare counting', '1 Åsa Lind\n2 Noé Brun'],
    ['numbers before a tab', '1.\tÅsa Lind\n2.\tNoé Brun'],
    ['a heading', 'Friday club\n- Åsa Lind\n- Noé Brun'],
    ['a title', 'Class 9c\n\nÅsa Lind\nNoé Brun'],
    ['addresses', '"Åsa Lind" <a@example.org>,\nNoé Brun (n@example.org)'],
    ['recipients', 'Åsa Lind <a@example.org>; Noé Brun <n@example.org>'],
    ['no header', '7,a@example.org,Åsa Lind,9c\n8,n@example.org,Noé Brun,9c'],
    ['a sep line', '\ufeffsep=~\r\nClub~NAME\r\nx~Åsa Lind\r\ny~Noé Brun'],
    ['spaced commas', 'Name, Class\nÅsa Lind, 9c\n"Noé Brun", 9c'],
    ['a Markdown table', '| Name | Age |\n|---|---|\n| Åsa Lind | 12 |\n| Noé Brun | 13 |'],
    ['lined-up columns', 'Name       Class\nÅsa Lind   9c\nNoé Brun   9c'],
    ['titles and totals', 'Students\n\nID;Student\n1;Åsa Lind\n;\n2;Noé Brun\n;Total'],
    ['labels above', 'Name:,Class 9c\nDate:,today\nNo,Name\n1,Åsa Lind\n2,Noé Brun'],
    ['a role for each', 'Åsa Lind,Student,9c\nNoé Brun,Student,9c'],
    ['answers', 'Åsa Lind,No\nNoé Brun,n/a'],
    ['a team for one', 'Åsa Lind,Team 1\nNoé Brun,2'],
    ['a name of two lines', 'Name\n"Åsa\nLind"\nNoé Brun'],
    ['a fence and colours', '```\n\x1b[32mÅsa Lind\x1b[0m\nNoé Brun\n```'],
    ['a stray quote', 'Name,Notes\nÅsa Lind,"tall\nNoé Brun,x'],
    ['a note of two lines', 'Notes,Name\n"a,\nb",Åsa Lind\n,Noé Brun'],
    ['other names', 'Team name,Parent name,Full name\nRed,X Y,Åsa Lind\nBlue,Z W,Noé Brun'],
    ['English halves', 'last_name,FirstName\nLind,Åsa\nBrun,Noé'],
    ['a surname', 'Name,Surname\nÅsa,Lind\nNoé,Brun'],
    ['a whole and a half', 'First name,Name\nÅsa,Åsa Lind\nNoé,Noé Brun'],
    ['German halves', 'NAME;VORNAME;NOTE\nLind;Åsa;1,3\nBrun;Noé;2,0'],
    ['French halves', 'Nom\tPRENOM\nLind\tÅsa\nBrun\tNoé'],
    ['a French whole', 'Classe;Nom et prénom\nA;Åsa Lind\nB;Noé Brun'],
    ['Spanish halves', 'Apellidos|Nombre\nLind|Åsa\nBrun|Noé'],
    ['Russian halves', '№;Фамилия;Имя;Отчество\n1;Lind;Åsa;X\n2;Brun;Noé;Y'],
    ['a Russian whole', 'Ф.И.О.\nÅsa Lind\nNoé Brun'],
    ['a header in another language', 'Imię;Wiek\nÅsa Lind;12\nNoé Brun;13'],
  ])('with %s', (_, text) => {
    expect(read(text)).toMatchObject({ names: BOTH, warnings: [] });
  });

  test.each([
    [['Lind, Åsa', 'Brun, Noé']],
    [['Player 1', 'Student 2', 'Team Red']],
    [['50 Cent', '-1', '=A1', '<i>x</i>', '@home', '🦀', 'J. Doe', 'علی\u200cرضا']],
    [['Li', 'Player', 'The Name Taker']],
  ])('keeps %j as it is', (names) => {
    expect(read(names.join('\n')).names).toEqual(names);
    expect(read(['name', ...names].join('\n')).names).toEqual(names);
  });

  test('in every usual encoding', () => {
    const text = 'Name\r\nŠárka O’Neil\r\n';
    const wide = (mark) => Buffer.from(mark + text, 'utf16le');
    const narrow = Buffer.from('Name\r\n\x8a\xe1rka O\x92Neil\r\n', 'latin1');
    for (const file of [
      wide('\ufeff'),
      wide(''),
      wide('\ufeff').swap16(),
      wide('').swap16(),
      narrow,
    ]) {
      expect(read(file).names).toEqual(['Šárka O’Neil']);
    }
    expect(read(Buffer.from('\xc8\xec\xff\n\xc2\xe5\xf0\xe0', 'latin1')).names).toEqual(['Вера']);
  });

  test('says what it skipped and what to check', () => {
    const roster = read(
      `Cup\n\nName,Grade\nKim,1\nkim,2\n,3\nk@example.org,4\n${'x'.repeat(81)},5`,
    );
    expect(roster).toMatchObject({ names: ['Kim', 'kim'], column: 'Name' });
    expect(roster.warnings).toEqual(['"Kim" is listed 2 times, and all are kept.']);
    expect(roster.skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
      '1 a title',
      '6 no name',
      '7 no name',
      '8 more than 80 characters',
    ]);
  });

  test('says where the column is unclear, and takes another', () => {
    const text = 'Lind,Åsa\nBrun,Noé';
    expect(read(text).warnings).toEqual([expect.stringContaining('unclear')]);
    expect(read(text).columns[1]).toMatchObject({ letter: 'B', samples: ['Åsa', 'Noé'] });
    for (const column of ['B,A', '2+1']) expect(read(text, column).names).toEqual(BOTH);
    expect(read('Name,Alias\nx,Åsa Lind\ny,Noé Brun', 'alias').names).toEqual(BOTH);
    expect(read('ID,Name,Grade\n1,,2\n3,,4').names).toEqual([]);
    expect(codeOf(text, 'C')).toBe('no-such-column');
  });
});

describe('a workbook', () => {
  test('with shared, rich and missing cells', () => {
    const strings = ['<t>Name</t>', '<r><t>Åsa </t></r><r><t>Lind</t></r><rPh><t>x</t></rPh>'];
    const rows = `<row r="3"><c r="C3" t="s"><v>0</v></c></row>
      <row r="4"><c r="A4"><v>1</v></c><c r="C4" t="s"><v>1</v></c></row>
      <row r="9"><c r="C9" t="str"><f>A1</f><v>No&#233;_x000A_Brun</v></c></row>`;
    expect(read(zipSync(workbookParts([{ rows }], strings))).names).toEqual(BOTH);
  });

  test('whose parts have unusual names', () => {
    const link = (Id, type, Target) =>
      `<Relationship Id="${Id}" Type="http://example.org/relationships/${type}" Target="${Target}"/>`;
    const cell = (index) => `<row><c t="s"><v>${index}</v></c></row>`;
    const strings = '<sst><si><t>Åsa_x000d_Lind</t></si><si><t>Noé Brun</t></si></sst>';
    const file = zipSync({
      '_rels/.rels': strToU8(`<r>${link('a', 'officeDocument', 'book/Main.xml')}</r>`),
      'book/Main.xml': strToU8('<workbook><sheet name="S" r:id="b"/></workbook>'),
      'book/_rels/Main.xml.rels': strToU8(
        `<r>${link('b', 'worksheet', '../tabs/tab%201')}${link('c', 'sharedStrings', './w.xml')}</r>`,
      ),
      'tabs/tab 1': strToU8(`<worksheet>${cell(0)}${cell(1)}</worksheet>`),
      'book/w.xml': Buffer.from(`\ufeff${strings}`, 'utf16le'),
    });
    expect(read(file)).toMatchObject({ names: BOTH, encoding: null, warnings: [] });
  });

  test('with several sheets', () => {
    const sheets = [
      { rows: inline('Name', 'Hidden'), state: 'hidden' },
      { rows: inline('Read me') },
      { rows: inline('Name', ...BOTH) },
    ];
    expect(read(zipSync(workbookParts(sheets)))).toMatchObject({
      names: BOTH,
      warnings: ['Of 2 sheets, only "S3" was read.'],
    });
    const other = readRoster(zipSync(workbookParts(sheets)), { table: 's2' });
    expect(other.value).toMatchObject({ names: ['Read me'], warnings: [] });
  });
});

describe('limits', () => {
  test('of bytes and rows', () => {
    expect(read('Kim'.padEnd(MAX_ROSTER_BYTES, '\n')).names).toEqual(['Kim']);
    expect(codeOf('Kim'.padEnd(MAX_ROSTER_BYTES + 1, '\n'))).toBe('roster-too-large');
    expect(read('Kim\n'.repeat(MAX_ROSTER_ROWS)).names).toHaveLength(MAX_ROSTER_ROWS);
    expect(codeOf('Kim\n'.repeat(MAX_ROSTER_ROWS + 1))).toBe('roster-too-large');
  });

  test('of bytes once unpacked', () => {
    const parts = workbookParts([{ rows: inline(...BOTH) }]);
    const room = Object.values(parts).reduce(
      (left, p) => left - p.length,
      MAX_UNPACKED_ROSTER_BYTES,
    );
    const padded = (size) => zipSync({ ...parts, padding: new Uint8Array(size) }, { level: 1 });
    expect(read(padded(room)).names).toEqual(BOTH);
    expect(codeOf(padded(room + 1))).toBe('roster-too-large');
  });

  test('other files are refused by name', () => {
    const oldExcel = Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex');
    for (const file of [oldExcel, '%PDF-1.7', zipSync({ 'content.xml': strToU8('<a/>') })]) {
      expect(codeOf(file)).toBe('unreadable-roster');
    }
    for (const file of ['', ' \n', 'Name,Class\n']) expect(codeOf(file)).toBe('empty-roster');
  });
});

test('any bytes give usable names or a refusal', () => {
  const pieces = [
    'Name',
    'Vorname',
    'id',
    'sep=',
    'Åsa',
    'a@b.cd',
    '1 ',
    '2.',
    ...'",;\t|\n\r <>\0-',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' });
  const workbook = zipSync(workbookParts([{ rows: inline(...BOTH) }]), { level: 0 });
  const damaged = fc
    .tuple(fc.nat(workbook.length - 1), fc.nat(255))
    .map(([index, byte]) => workbook.with(index, byte));
  const file = fc.oneof(
    text.map((parts) => strToU8(parts.join(''))),
    fc.uint8Array(),
    damaged,
  );
  fc.assert(
    fc.property(file, fc.constantFrom(undefined, undefined, 'B', 'A,A'), (bytes, column) => {
      const roster = readRoster(bytes, { column });
      if (!roster.ok) expect(roster.detail).toMatch(/\.$/);
      for (const name of roster.value?.names ?? [])
        expect(name).toMatch(/^(?! )\P{Cc}{1,80}(?<! )$/u);
    }),
    { numRuns: sized(200, 3000) },
  );
});

test('keeps every recipient of a list that wraps', () => {
  const list =
    'Åsa <a@example.org>; Noé <n@example.org>;\nKim <k@example.org>; Lee <l@example.org>';
  expect(read(list).names).toEqual(['Åsa', 'Noé', 'Kim', 'Lee']);
});
