/**
 * The records of CSV text. Valid CSV is read by RFC 4180. A quote that no later one closes at the
 * end of a cell is an ordinary letter, where a strict parser would swallow the rows after it.
 */
export function recordsOf(text: string, separator: string): string[][] {
  const records: string[][] = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cellPattern(separator))) {
    records.at(-1)!.push(quoted?.replaceAll('""', '"') ?? plain!);
    if (end === '') break;
    if (end === '\n') records.push([]);
  }
  return records;
}

/** People put spaces around a quoted cell, and exporters write ="007" to keep its zeros. */
function cellPattern(separator: string): RegExp {
  const ends = `\\n\\u{${separator.codePointAt(0)!.toString(16)}}`;
  const padding = separator === ' ' ? '' : ' *';
  const quoted = `${padding}=?"([^"]*(?:""[^"]*)*)"${padding}`;
  return new RegExp(`(?:${quoted}|([^${ends}]*))([${ends}]|$)`, 'guy');
}
