import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { ok, type Result, refuse } from '../core/result.ts';
import { quote } from '../core/words.ts';

export const UNREADABLE = refuse(
  'unreadable-roster',
  'This is not a text, CSV, TSV or xlsx file. Save it as xlsx without a password, or as CSV, or paste the names.',
);

/** The detector's names, with their WHATWG labels. Among more, it is unreliable on a short list. */
const DETECTED: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
  cp1251: 'windows-1251',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  gb18030: 'gbk',
  big5hkscs: 'big5',
};

/** A few accents among plain letters score below this in every encoding, and the best is then chance. */
const LEAST_CONFIDENCE = 0.04;

const SAMPLE_LENGTH = 4096;

export interface Decoded {
  readonly text: string;
  /** The WHATWG name of the encoding that was used. */
  readonly encoding: string;
}

/** A byte-order mark outranks the label. */
export function decodeText(bytes: Uint8Array, label = detectEncoding(bytes)): Result<Decoded> {
  const named = normalizeEncoding(label);
  if (named === null || named === 'replacement') {
    const detail = `There is no encoding ${quote(label)}. Use a WHATWG label, such as utf-8, windows-1250, macintosh or shift_jis.`;
    return refuse('unknown-encoding', detail);
  }
  const text = legacyHookDecode(bytes, named);
  return isPlainText(text) ? ok({ text, encoding: getBOMEncoding(bytes) ?? named }) : UNREADABLE;
}

function detectEncoding(bytes: Uint8Array): string {
  const { encoding, confidence } = chardet.detect(bytes, {
    includeEncodings: Object.keys(DETECTED),
    compatNames: false,
    maxBytes: bytes.length + 1,
  });
  return confidence < LEAST_CONFIDENCE ? 'windows-1252' : (DETECTED[encoding ?? ''] ?? 'utf-8');
}

/** Only ASCII's control codes count: the higher ones are letters read in the wrong encoding. */
function isPlainText(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/[^\P{Cc}\s\x80-\x9f](?!\[)/gu)?.length ?? 0;
  const isDocument = /^(%PDF-|\{\\rtf|\s*<(\?xml|!doctype html|html))/i.test(sample);
  return !isDocument && controls <= 1 + sample.length / 50;
}
