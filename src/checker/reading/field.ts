// Reads a printed field, whatever its symbols, separators and labels.
import { stripVTControlCharacters } from 'node:util';
import { SIDE } from '../../games/battleship/exercise-grid.ts';

const MAX_STRIDE = 6;
const MAX_MARGIN = 8;
const MAX_HEADER = 6;
const MAX_LINE = 400;

const graphemes = new Intl.Segmenter();
const SPLITS: readonly ((line: string) => string[])[] = [
  (line) => line.trim().split(/\s+/),
  (line) => [...graphemes.segment(line.slice(0, MAX_LINE))].map(({ segment }) => segment),
];

/** Blank lines around the field do not count, unless they are rows of blank water. */
export function linesOf(printed: string): string[] {
  return printed.split(/\r?\n/).filter((line) => line !== '');
}

/**
 * Whether ten of the lines give each kind of cell one symbol of its own. Headers, frames and rules
 * may stand around and between them. `kinds` is row by row.
 */
export function depicts(lines: readonly string[], kinds: readonly string[]): boolean {
  return lines.slice(0, MAX_HEADER + 1).some((_, top) =>
    [1, 2].some((step) => {
      const rows = lines.slice(top, top + SIDE * step).filter((_, index) => index % step === 0);
      // Colours may be all that tells two symbols apart, or only be in the way.
      const forms = [rows, rows.map((row) => stripVTControlCharacters(row))];
      return rows.length === SIDE && forms.some((form) => areRows(form, kinds));
    }),
  );
}

function areRows(lines: readonly string[], kinds: readonly string[]): boolean {
  return SPLITS.some((split) => {
    const rows = lines.map(split);
    for (let stride = 1; stride <= MAX_STRIDE; stride++) {
      for (let margin = 0; margin <= MAX_MARGIN; margin++) {
        const symbols = kinds.map(
          (_, index) => rows[Math.floor(index / SIDE)]?.[margin + (index % SIDE) * stride] ?? ' ',
        );
        const pairings = new Set(kinds.map((kind, index) => `${kind} ${symbols[index]}`));
        if (pairings.size === new Set(kinds).size && pairings.size === new Set(symbols).size) {
          return true;
        }
      }
    }
    return false;
  });
}
