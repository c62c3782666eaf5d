// A gradebook's text, cut into cells so that it can be put together again exactly as it was.
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import Papa from 'papaparse';
import { decodeText } from '../../roster/decode.ts';
import { findHeader } from '../../roster/header.ts';
import { tidy } from '../../roster/sheet.ts';

const SEPARATORS = [',', '\t', ';', '|'];
const SAMPLE_LINES = 15;

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly cells: readonly string[];
  /** The cells as they are written, quotes and all. */
  readonly spelt: readonly string[];
  readonly ending: string;
}

export interface Sheet {
  readonly lines: readonly Line[];
  readonly header: Line;
  readonly separator: string;
  readonly encoding: string;
  readonly hasMark: boolean;
}

/** Throws a sentence if this is no table. */
export function readSheet(bytes: Buffer): Sheet {
  const decoded = decodeText(bytes);
  if (!decoded.ok) throw new Error('It is not a text file: export it as CSV.');
  const { text, encoding } = decoded.value;
  const [best] = SEPARATORS.map((separator) => {
    const top = linesOf(text, separator, SAMPLE_LINES).lines.filter(({ cells }) =>
      cells.some(Boolean),
    );
    const known = findHeader(top);
    const header = known?.row ?? top.find(({ cells }) => cells.filter(Boolean).length > 1);
    return { separator, header, merit: (known?.known ?? 0) * 1000 + (header?.cells.length ?? 0) };
  }).sort((a, b) => b.merit - a.merit);
  if (!best?.header) throw new Error('It has no row of column headings.');
  const { separator } = best;
  const { lines, faulty } = linesOf(text, separator);
  if (faulty !== undefined)
    throw new Error(`Its row ${faulty} has a quotation mark that is not closed.`);
  const header = lines[best.header.number - 1]!;
  return { lines, header, separator, encoding, hasMark: getBOMEncoding(bytes) !== null };
}

function linesOf(
  text: string,
  separator: string,
  preview = 0,
): { lines: Line[]; faulty?: number | undefined } {
  const lines: Line[] = [];
  const newline = text.includes('\n') ? '\n' : '\r';
  let faulty: number | undefined;
  let from = 0;
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline,
    step({ data, errors, meta: { cursor } }, parser) {
      const whole = text.slice(from, cursor);
      from = cursor;
      const ending = /\r?\n?$/.exec(whole)![0];
      const spelt = speltCells(whole.slice(0, whole.length - ending.length), data, separator);
      lines.push({ number: lines.length + 1, cells: data.map(tidy), spelt, ending });
      if (errors.length > 0) faulty ??= lines.length;
      if (lines.length === preview) parser.abort();
    },
  });
  return { lines, faulty };
}

/** A cell takes up one piece of the line, and one more for each separator within it. */
function speltCells(line: string, values: readonly string[], separator: string): string[] {
  const pieces = line.split(separator);
  let at = 0;
  return values.map((value) => {
    const from = at;
    at += value.split(separator).length;
    return pieces.slice(from, at).join(separator);
  });
}

/** In quotes if it needs them, or if all the headings have them. */
export function spell(value: string, { header, separator }: Sheet): string {
  const quotes = header.spelt.every((cell) => cell.startsWith('"'));
  return Papa.unparse([[value]], { delimiter: separator, quotes });
}

/** An old code page comes back as UTF-8, which every platform imports. */
export function bytesOf(lines: readonly Line[], { separator, encoding, hasMark }: Sheet): Buffer {
  const body = lines.map(({ spelt, ending }) => spelt.join(separator) + ending).join('');
  const isLegacy = !encoding.startsWith('utf-') && /\P{ASCII}/u.test(body);
  const text = hasMark || isLegacy ? `\ufeff${body}` : body;
  if (!encoding.startsWith('utf-16')) return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
