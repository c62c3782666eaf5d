import { SaxesParser } from 'saxes';
import { ok, type Result } from '../core/result.ts';
import { UNREADABLE } from './decode.ts';
import { MAX_ROSTER_ROWS } from './limits.ts';
import { columnOf, MAX_COLUMNS, type Row, type Sheet, TOO_MANY_ROWS, tidy } from './sheet.ts';
import { type Parts, partName, unpack } from './unpack.ts';

const MAX_SHEETS = 50;
/** A row is kept as a list up to its last cell, so far-flung cells cost more than their bytes. */
const MAX_CELLS = 10 * MAX_ROSTER_ROWS;

type Attributes = Record<string, string>;

interface Relationship {
  readonly id: string | undefined;
  readonly type: string;
  readonly part: string;
}

/** The visible sheets, in the order of their tabs. */
export function readWorkbook(bytes: Uint8Array): Result<Sheet[]> {
  try {
    const parts = unpack(bytes);
    return parts.ok ? readSheets(parts.value) : parts;
  } catch {
    // Both libraries throw at a damaged file.
    return UNREADABLE;
  }
}

function readSheets(parts: Parts): Result<Sheet[]> {
  const ofType = (links: Relationship[], type: string): string | undefined =>
    links.find((link) => link.type.endsWith(`/${type}`))?.part;
  // A workbook written by a simple script may leave out the links to the usual parts.
  const workbook = ofType(relationshipsOf(parts, '/'), 'officeDocument') ?? '/xl/workbook.xml';
  const links = relationshipsOf(parts, workbook);
  const strings = readStrings(parts.get(ofType(links, 'sharedStrings') ?? '/xl/sharedstrings.xml'));

  const paths = new Map(links.map(({ id, part }) => [id, part]));
  const tabs = new Map<string | undefined, string>();
  walk(parts.get(workbook), (tag, attributes) => {
    if (tag !== 'sheet' || (attributes.state ?? 'visible') !== 'visible') return;
    const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
    tabs.set(paths.get(id), tidy(attributes.name ?? ''));
  });

  const budget = { rows: MAX_ROSTER_ROWS, cells: MAX_CELLS };
  const sheets = [...tabs].slice(0, MAX_SHEETS).flatMap(([path, name]) => {
    const xml = parts.get(path ?? '');
    return xml === undefined ? [] : [{ name, rows: readRows(xml, strings, budget) }];
  });
  if (budget.rows < 0 || budget.cells < 0) return TOO_MANY_ROWS;
  return sheets.length > 0 ? ok(sheets) : UNREADABLE;
}

/** The links of /a/b.xml are kept in /a/_rels/b.xml.rels, and those of the whole file in /_rels/.rels. */
function relationshipsOf(parts: Parts, source: string): Relationship[] {
  const links: Relationship[] = [];
  walk(parts.get(source.replace(/[^/]*$/, '_rels/$&.rels')), (tag, attributes) => {
    const { Id, Type = '', Target = '', TargetMode } = attributes;
    if (tag !== 'Relationship' || TargetMode === 'External') return;
    links.push({ id: Id, type: Type, part: partName(Target, source) });
  });
  return links;
}

function readStrings(xml: string | undefined): string[] {
  const strings: string[] = [];
  walk(xml, undefined, (tag, text) => tag === 'si' && strings.push(tidy(text)));
  return strings;
}

function readRows(xml: string, strings: string[], budget: { rows: number; cells: number }): Row[] {
  const rows: Row[] = [];
  let [number, column, type, cells] = [0, -1, '', [] as string[]];
  walk(
    xml,
    (tag, { r = '', t = '' }) => {
      if (tag === 'row')
        [number, column, cells] = [Number(/^\d{1,7}$/.exec(r)) || number + 1, -1, []];
      if (tag !== 'c') return;
      const letters = /^[a-z]{1,3}/i.exec(r)?.[0];
      [column, type] = [letters ? columnOf(letters) : column + 1, t];
    },
    (tag, text) => {
      if (budget.rows < 0 || budget.cells < 0) return;
      if (tag === 'row' && cells.length > 0) {
        rows.push({ number, cells });
        budget.rows--;
        budget.cells -= cells.length;
      }
      if (tag !== 'c' || text === '' || type === 'e' || column >= MAX_COLUMNS) return;
      const value = type === 's' ? strings[Number(text)] : tidy(text);
      if (!value) return;
      while (cells.length < column) cells.push('');
      cells[column] = value;
    },
  );
  return rows;
}

/** Visits each element. A cell or a shared string closes with its text, less any phonetic guide. */
function walk(
  xml: string | undefined,
  onOpen?: (tag: string, attributes: Attributes) => void,
  onClose?: (tag: string, text: string) => void,
): void {
  if (xml === undefined) return;
  const parser = new SaxesParser();
  const open: string[] = [];
  let text = '';
  const onText = (more: string): void => {
    if (open.at(-1) === 'v' || (open.at(-1) === 't' && open.at(-2) !== 'rPh')) text += more;
  };
  parser.on('opentag', ({ name, attributes }) => {
    const tag = name.slice(name.indexOf(':') + 1);
    if (tag === 'c' || tag === 'si') text = '';
    if (open.push(tag) > 64) throw new Error('No workbook is nested this deeply.');
    onOpen?.(tag, attributes);
  });
  parser.on('text', onText);
  parser.on('cdata', onText);
  parser.on('closetag', () => {
    const tag = open.pop()!;
    onClose?.(tag, tag === 'c' || tag === 'si' ? unescapeControls(text) : '');
  });
  parser.write(xml).close();
}

/** Excel writes a character that XML cannot hold as `_x000D_`. */
function unescapeControls(text: string): string {
  return text.replace(/_x([0-9A-Fa-f]{4})_/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}
