import { Unzip, UnzipInflate } from 'fflate';
import { SaxesParser } from 'saxes';
import { ok, type Result, refuse } from '../core/result.ts';
import { UNREADABLE } from './decode.ts';
import { MAX_ROSTER_ROWS, MAX_UNPACKED_ROSTER_BYTES } from './limits.ts';
import { columnOf, MAX_COLUMNS, type Row, type Sheet, TOO_MANY_ROWS, tidy } from './sheet.ts';

/** Small, because a packed byte can grow a thousandfold before the size is checked. */
const CHUNK_BYTES = 2048;
const MAX_SHEETS = 50;
/** A row is kept as a list up to its last cell, so far-flung cells cost more than their bytes. */
const MAX_CELLS = 10 * MAX_ROSTER_ROWS;

type Parts = Map<string, string>;
type Attributes = Record<string, string>;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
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

/** Counts the bytes that really come out, since an archive can lie about its sizes. */
function unpack(bytes: Uint8Array): Result<Parts> {
  const parts: Parts = new Map();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (!/\.(xml|rels)$/i.test(file.name)) return;
      text += decoder.decode(chunk, { stream: !last });
      if (last) parts.set(file.name.toLowerCase(), text);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let from = 0; from < bytes.length; from += CHUNK_BYTES) {
    archive.push(bytes.subarray(from, from + CHUNK_BYTES), from + CHUNK_BYTES >= bytes.length);
    if (unpacked > MAX_UNPACKED_ROSTER_BYTES) {
      const megabytes = MAX_UNPACKED_ROSTER_BYTES / 2 ** 20;
      return refuse('roster-too-large', `A roster may be at most ${megabytes} MB once unpacked.`);
    }
  }
  return ok(parts);
}

function readSheets(parts: Parts): Result<Sheet[]> {
  const paths = new Map<string | undefined, string>();
  walk(parts.get('xl/_rels/workbook.xml.rels'), (tag, { Id, Target = '' }) => {
    const path = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
    if (tag === 'Relationship') paths.set(Id, path.toLowerCase());
  });
  const tabs = new Map<string | undefined, string>();
  walk(parts.get('xl/workbook.xml'), (tag, attributes) => {
    if (tag !== 'sheet' || (attributes.state ?? 'visible') !== 'visible') return;
    const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
    tabs.set(paths.get(id), tidy(attributes.name ?? ''));
  });

  const strings = readStrings(parts.get('xl/sharedstrings.xml'));
  const budget = { rows: MAX_ROSTER_ROWS, cells: MAX_CELLS };
  const sheets = [...tabs].slice(0, MAX_SHEETS).flatMap(([path, name]) => {
    const xml = parts.get(path ?? '');
    return xml === undefined ? [] : [{ name, rows: readRows(xml, strings, budget) }];
  });
  if (budget.rows < 0 || budget.cells < 0) return TOO_MANY_ROWS;
  return sheets.length > 0 ? ok(sheets) : UNREADABLE;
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
  return text.replace(/_x([0-9A-F]{4})_/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}
