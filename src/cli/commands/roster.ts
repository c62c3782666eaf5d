import { createReadStream } from 'node:fs';
import { Command } from 'commander';
import { unwrap } from '../../core/result.ts';
import { counted } from '../../core/words.ts';
import { MAX_ROSTER_BYTES } from '../../roster/limits.ts';
import type { Roster, RosterChoices } from '../../roster/roster.ts';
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
    .option('--table <table>', "a sheet's or a table's title, or its number")
    .option('--encoding <label>', 'a WHATWG label, such as windows-1250, macintosh or shift_jis')
    .addHelpText('after', examples('regatta roster 7b.xlsx', 'regatta roster 7b.csv --column C,B'))
    .action(async (file: string, choices: RosterChoices) => {
      const { readRoster } = await import('../../roster/read.ts');
      const roster = unwrap(readRoster(await readStart(file), choices));
      if (roster.names.length > 0) console.log(roster.names.join('\n'));
      else process.exitCode = 1;
      for (const remark of remarksOn(roster, choices)) console.error(remark);
    });
}

function* remarksOn(roster: Roster, choices: RosterChoices): Iterable<string> {
  const { names, column, columns, tables, encoding, encodings } = roster;
  for (const { row, text, reason } of roster.skipped)
    yield `Skipped row ${row} (${reason}): ${text}`;
  yield* roster.warnings;
  if (choices.encoding) yield `The file was read as ${encoding}.`;
  for (const { encoding, language, samples } of choices.encoding ? [] : encodings) {
    if (samples.length > 0)
      yield `  --encoding ${encoding.padEnd(14)} ${language}: ${samples.join(', ')}`;
  }
  if (tables.length > 1 && !choices.table) {
    for (const [index, { title, samples, chosen }] of tables.entries()) {
      yield `  --table ${index + 1}  ${title}${chosen ? ' (read)' : ''}: ${samples.join(', ')}`;
    }
  }
  if (column === null) return;
  const hint = columns.length > 1 ? ' Choose another column with --column.' : '';
  yield `Read ${counted(names.length, 'name')} from "${column}".${hint}`;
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
