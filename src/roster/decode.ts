import { ok, type Result, refuse } from '../core/result.ts';

export const UNREADABLE = refuse(
  'unreadable-roster',
  'This is not a text, CSV, TSV or xlsx file. Save it as xlsx without a password, or as CSV, or paste the names.',
);

const SAMPLE_BYTES = 4096;

/** Text from bytes, in whichever encoding a spreadsheet or an editor chose. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const text = decode(bytes, wideEncoding(bytes) ?? narrowEncoding(bytes));
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/[^\P{Cc}\s](?!\[)/gu)?.length ?? 0;
  const isDocument = /^(%PDF-|\{\\rtf|\s*<(\?xml|!doctype html|html))/i.test(sample);
  return isDocument || controls > 1 + sample.length / 50 ? UNREADABLE : ok(text);
}

function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Unless it streams, Node reads Windows-1252 as Latin-1, which has no Š, Œ or ’.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, the zero halves of spaces and line ends give UTF-16 away.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (side: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= 1 + sample.length / 50) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function narrowEncoding(bytes: Uint8Array): string {
  const asUtf8 = decode(bytes, 'utf-8').match(/[^\0-\x7f]/g) ?? [];
  const broken = asUtf8.filter((character) => character === '\ufffd').length;
  if (broken * 2 <= asUtf8.length) return 'utf-8';
  // Accents come one or two at a time, while Cyrillic fills whole words.
  const inRuns = decode(bytes, 'windows-1252').match(/[\xc0-\xff]{4,}/g) ?? [];
  return inRuns.join('').length * 2 > asUtf8.length ? 'windows-1251' : 'windows-1252';
}
