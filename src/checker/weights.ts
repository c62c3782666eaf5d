// Reads what each requirement is worth: a JSON object, or a line for each with its id and a number.
import Papa from 'papaparse';
import { quote } from '../core/words.ts';
import { readSmallText } from './small-text.ts';
import { type CheckHead, counts, type Marking } from './verdict.ts';

/** In the order of their claims: `hit;1,5` is a weight of one and a half. */
const SEPARATORS = ['\t', ';', '|', '=', ':', ',', ' '];
const NUMBER = /^[-+−]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)? ?(%|p(oin)?ts?|marks?)?$/i;
const HEADING = /^(weights?|points|marks|worth)$/i;
const REMARK = /^(#|\/\/|sep=|total\b|sum\b)/i;
const MAX_WEIGHT = 1_000_000;

interface Line {
  /** Such as "line 3". */
  readonly place: string;
  readonly cells: readonly string[];
}

export function readWeightsFile(
  path: string,
  heads: readonly CheckHead[],
  marking: Marking,
): Map<string, number> {
  try {
    return readWeights(readSmallText(path), heads, marking);
  } catch (error) {
    throw new Error(`Cannot use the weights in ${path}: ${(error as Error).message}.`);
  }
}

export function readWeights(
  text: string,
  heads: readonly CheckHead[],
  marking: Marking,
): Map<string, number> {
  if (text.includes('\0')) throw new Error('it is not plain text. Save it as CSV in UTF-8');
  const headOf = ({ cells }: Line): CheckHead | undefined =>
    heads.find(({ id }) => cells.some((cell) => id === cell.toLowerCase().replace(/[ _–]/g, '-')));
  const lines = text.trimStart().startsWith('{') ? linesOfJson(text) : linesOfTable(text, headOf);
  const counted = heads.filter((head) => counts(head, marking)).map(({ id }) => id);
  const unknown = lines.filter((line) => !headOf(line)).map(({ cells }) => quote(cells[0]));
  if (unknown.length > 0 || lines.length === 0) {
    const fault =
      unknown.length > 0 ? `no requirement is named ${unknown.join(' or ')}` : 'it has none';
    throw new Error(`${fault}. The requirements are ${counted.join(', ')}`);
  }
  const weights = new Map<string, number>();
  for (const line of lines) {
    const { id, kind } = headOf(line)!;
    const weight = weightIn(line, id);
    if (weight > 0 && !counted.includes(id)) {
      throw new Error(`${id} counts only with ${kind === 'extra' ? '--extras' : '--strict'}`);
    }
    if ((weights.get(id) ?? weight) !== weight) throw new Error(`${id} has two weights`);
    weights.set(id, weight);
  }
  if (counted.every((id) => weights.get(id) === 0)) throw new Error('they are all 0');
  return weights;
}

function linesOfJson(text: string): Line[] {
  return Object.entries(JSON.parse(text)).map(([id, weight]) => ({
    place: 'the file',
    cells: [id.trim(), `${weight}`.trim()],
  }));
}

/** Without remarks, empty lines, headings and whatever title is above the first weight. */
function linesOfTable(text: string, headOf: (line: Line) => CheckHead | undefined): Line[] {
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => {
      const bare = line.replace(/\s#.*/, '').replace(/^\s*[-*] /, '');
      const splits = SEPARATORS.map((delimiter) => ({
        place: `line ${index + 1}`,
        cells: (
          Papa.parse<string[]>(
            bare.replace(/\s/g, (space) => (space === '\t' ? space : ' ')),
            { delimiter },
          ).data[0] ?? []
        )
          .map((cell) => cell.trim().replace(/^["'“‘]|["'”’]$/g, ''))
          .filter((cell) => /[\p{L}\d#/]/u.test(cell)),
      }));
      const wide = splits.filter(({ cells }) => cells.length > 1);
      return wide.find(headOf) ?? wide[0] ?? splits.find(headOf) ?? splits[0]!;
    })
    .filter(({ cells }) => cells.length > 0 && !REMARK.test(cells[0]!));
  const hasNumber = ({ cells }: Line): boolean => cells.some((cell) => NUMBER.test(cell));
  const isHeading = (line: Line): boolean =>
    !headOf(line) && !hasNumber(line) && line.cells.some((cell) => HEADING.test(cell));
  const firstKnown = lines.findIndex(headOf);
  const heading = lines.slice(0, Math.max(0, firstKnown)).findLastIndex(isHeading);
  const body = lines.slice(heading + 1).filter((line) => !isHeading(line));
  const start = body.findIndex((line) => headOf(line) || hasNumber(line));
  return start < 0 ? [] : body.slice(start);
}

function weightIn({ place, cells }: Line, id: string): number {
  const numbers = cells.filter((cell) => NUMBER.test(cell));
  if (numbers.length !== 1) {
    const count = numbers.length === 0 ? 'no number' : `several numbers (${numbers.join(' and ')})`;
    throw new Error(`${place} has ${count} for ${id}. Write it like ${id},1.5`);
  }
  const number = numbers[0]!;
  if (/^[1-9]\d{0,2},\d{3}\b/.test(number)) {
    throw new Error(
      `${place} gives ${id} ${number}, which can be read in two ways. Leave out the comma, or use a point`,
    );
  }
  const weight = Number.parseFloat(number.replace(',', '.'));
  if (weight >= 0 && weight <= MAX_WEIGHT) return weight;
  throw new Error(`${place} gives ${id} ${number}, but a weight is from 0 to ${MAX_WEIGHT}`);
}
