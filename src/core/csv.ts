import Papa from 'papaparse';

export type CsvRow = (string | number)[];

/** Without it, Excel reads UTF-8 as the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** Text that a spreadsheet would run as a formula gets an apostrophe in front. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

/** A file that a spreadsheet opens with its text as text. */
export function writeCsv(rows: CsvRow[], separator = ','): string {
  // Every usual separator is quoted, because the reader may split on another than ours.
  const text = Papa.unparse(rows, {
    delimiter: separator,
    escapeFormulae: FORMULA,
    quotes: (value: unknown) => typeof value === 'string' && /[,;\t]/.test(value),
  });
  return `${BYTE_ORDER_MARK}${text}\r\n`;
}
