const CELL = /(\p{L})\s*[-.,]?\s*(\p{Nd}+)|(\p{Nd}+)\s*[-.,]?\s*(\p{L})/gu;
const SEPARATORS = /^[\s,;:\-–]*$/;

/** "a1, b 7 10c" is three cells. Whatever is unclear goes on whole, for `parseCell` to refuse. */
export function readCells(line: string): string[] {
  const text = line.replace(/\b(to|and|fire)\b/gi, ' ');
  const cells = [...text.matchAll(CELL)].map((found) => found.slice(1).join(''));
  return cells.length > 0 && SEPARATORS.test(text.replace(CELL, '')) ? cells : [line];
}
