// Windows writes the names in a zip in its own country's code page, and does not say which.
import { isUtf8 } from 'node:buffer';
import type { Entry } from '@zip.js/zip.js';

const WESTERN = 'cp850';
const LATIN = [WESTERN, 'cp852'];
const OTHERS = ['cp866', 'cp932', 'cp949', 'gb18030', 'big5hkscs'];
/** Accents stand among plain letters, and a few of those would fool the detector. */
const OTHER_SCRIPT = /[\x80-\xff]{3}|([\x80-\xff].){3}/;
/** Below this, the detector takes Spanish names for Central European ones. */
const LEAST_CONFIDENCE = 0.05;

/** How to read the paths of this zip's entries. */
export async function nameReaderFor(entries: readonly Entry[]): Promise<(entry: Entry) => string> {
  const isLegacy = (entry: Entry): boolean => !entry.filenameUTF8 && !isUtf8(entry.rawFilename);
  const steps = entries
    .filter(isLegacy)
    .flatMap(({ rawFilename }) => Buffer.from(rawFilename).toString('latin1').split('/'));
  if (steps.length === 0) return ({ filename }) => filename;

  const [{ chardet }, iconv] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const sample = [...new Set(steps)].join('\n');
  const { encoding, confidence } = chardet.detect(Buffer.from(sample, 'latin1'), {
    includeEncodings: OTHER_SCRIPT.test(sample) ? [...LATIN, ...OTHERS] : LATIN,
    noMatchEncoding: WESTERN,
    compatNames: false,
  });
  const isSure = encoding !== null && (OTHERS.includes(encoding) || confidence >= LEAST_CONFIDENCE);
  const page = isSure ? encoding : WESTERN;
  return (entry) => (isLegacy(entry) ? iconv.decode(entry.rawFilename, page) : entry.filename);
}
