import { createReadStream } from 'node:fs';
import { Command } from 'commander';
import { unwrap } from '../../core/result.ts';
import { counted } from '../../core/words.ts';
import { MAX_ROSTER_BYTES } from '../../roster/limits.ts';
import { examples } from '../examples.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'there is no permission to read it',
};

export function rosterCommand(): Command {
  return new Command('roster')
    .description('print the names in a class list, one a line; remarks go to standard error')
    .argument('<file>', 'a text, CSV, TSV or xlsx file, or - for standard input')
    .option('--column <column>', 'a header, a letter or a number; join several with commas')
    .addHelpText('after', examples('regatta roster 7b.xlsx', 'regatta roster 7b.csv --column C,B'))
    .action(async (file: string, options: { column?: string }) => {
      const { readRoster } = await import('../../roster/read.ts');
      const roster = unwrap(readRoster(await readStart(file), options.column));
      const { names, column, skipped, warnings } = roster;
      if (names.length > 0) console.log(names.join('\n'));
      else process.exitCode = 1;
      for (const { row, text, reason } of skipped) {
        console.error(`Skipped row ${row} (${reason}): ${text}`);
      }
      for (const warning of warnings) console.error(warning);
      if (column === null) return;
      const hint = roster.columns.length > 1 ? ' Choose another column with --column.' : '';
      console.error(`Read ${counted(names.length, 'name')} from "${column}".${hint}`);
    });
}

/** Reads little more than the limit, which is enough to tell that a file is over it. */
async function readStart(file: string): Promise<Uint8Array> {
  const source = file === '-' ? process.stdin : createReadStream(file);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_ROSTER_BYTES) break;
    }
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${file}: ${REASONS[code] ?? message}.`);
  }
  return Buffer.concat(chunks);
}
