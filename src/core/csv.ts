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

/**
 * The records of CSV text whose lines end in \n. A stray quote would swallow the rows after it, so
 * the lines of a malformed record are read one by one, and in the one at fault a quote is a letter.
 */
export function readCsv(input: string, delimiter: string): string[][] {
  const text = `${input.replace(paddingBeforeQuotes(delimiter), '$1')}\n`;
  const format = { delimiter, newline: '\n' } as const;
  const readLine = (line: string): string[] => {
    const { data, errors } = Papa.parse<string[]>(`${line}\n`, format);
    return errors.length > 0 ? line.split(delimiter) : data[0]!;
  };
  const records: string[][] = [];
  let from = 0;
  Papa.parse<string[]>(text, {
    ...format,
    step({ data, errors, meta: { cursor } }) {
      if (errors.length > 0) {
        for (const line of text.slice(from, cursor - 1).split('\n')) records.push(readLine(line));
      } else if (from < text.length) records.push(data);
      from = cursor;
    },
  });
  return records;
}

/** People put spaces before a quoted cell, and exporters write ="007" to keep its zeros. */
function paddingBeforeQuotes(delimiter: string): RegExp {
  const ends = `\\n\\u{${delimiter.codePointAt(0)!.toString(16)}}`;
  const spaces = delimiter === ' ' ? '' : ' *';
  return new RegExp(`(^|[${ends}])${spaces}=?(?="[^"${ends}])`, 'gu');
}
