// What a solution prints, made fit to show.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { printable } from '../../system/printable.ts';
import { excerpt } from './solution.ts';

const LAST_LINES = 6;
/** A stack's frames and Node's version would crowd out the error that they follow. */
const NOISE = /^\s*(at\s|Node\.js v|node:\w|throw err?;|\^*$)/;
/** Where its copy lay, in a sandbox or not. The author knows the files without it. */
const COPY = /(file:\/\/)?(\/tmp\/work|[^\s"'(]*regatta-work-[\w-]+[\\/]folder-\w+)[\\/](\.\/)?/g;

/** Python's tracebacks name its library, which may lie in the home of whoever marks. */
const HOME = join(homedir(), '/');

/** Its lines and their indents, with nothing that a terminal would obey. */
export function readable(output: string): string {
  const lines = output.replace(COPY, '').replaceAll(`"${HOME}`, '"~/').split(/\r?\n/);
  return lines
    .map((line) => printable(line.replaceAll('\t', '    ')).trimEnd())
    .join('\n')
    .replace(/^\n+|\n+$/g, '');
}

/** Empty, or a clause to end a sentence with. */
export function lastWordsIn(output: string): string {
  const lines = readable(output).split('\n');
  const said = lines.filter((line) => !NOISE.test(line));
  // Node follows an error with a list of its properties.
  const error = said.findLastIndex((line) => /^\w*Error\b/.test(line));
  const shown = said.slice(0, error < 0 ? undefined : error + 1).slice(-LAST_LINES);
  return shown.length > 0 ? `. Its last output: ${shown.map(excerpt).join(' ⏎ ')}` : '';
}
