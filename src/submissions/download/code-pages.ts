// Windows writes the names in a zip in its own country's code page, and does not say which.
import { isUtf8 } from 'node:buffer';
import type { Entry } from '@zip.js/zip.js';

/** The detector's names, with their WHATWG labels. The zip library reads Western Europe's. */
const CODE_PAGES: Readonly<Record<string, string>> = {
  cp866: 'ibm866',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  gb18030: 'gbk',
  big5hkscs: 'big5',
};
/** Accents stand among plain letters, and a few of those would fool the detector. */
const OTHER_SCRIPT = /[\x80-\xff]{3}|([\x80-\xff].){3}/;

/** How to read the paths of this zip's entries. */
export async function nameReaderFor(entries: readonly Entry[]): Promise<(entry: Entry) => string> {
  const isLegacy = (entry: Entry): boolean => !entry.filenameUTF8 && !isUtf8(entry.rawFilename);
  const steps = entries
    .filter(isLegacy)
    .flatMap(({ rawFilename }) => Buffer.from(rawFilename).toString('latin1').split('/'));
  const sample = [...new Set(steps)].join('\n');
  if (!OTHER_SCRIPT.test(sample)) return ({ filename }) => filename;

  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(Buffer.from(sample, 'latin1'), {
    includeEncodings: ['cp437', 'cp850', ...Object.keys(CODE_PAGES)],
    compatNames: false,
  });
  const label = CODE_PAGES[encoding ?? ''];
  return (entry) =>
    label && isLegacy(entry) ? new TextDecoder(label).decode(entry.rawFilename) : entry.filename;
}
