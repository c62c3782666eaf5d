import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { regatta, scratchFile } from '../support/command.ts';

/** A Kayles bot in JavaScript, which runs `first` before each move. */
export const kaylesBot = (pin = "row.indexOf('!')", first = '') => `
const fs = require('fs');
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const match = JSON.parse(line), { row } = match.view;
  ${first};
  console.log(JSON.stringify({ knock: [${pin}] }));
});`;

/** The same for the shell, which starts far sooner. It takes the pin at one end of the row. */
export const shellBot = (end = 'left', first = ':') => String.raw`
while read -r line; do
  ${first}
  row=${'$'}{line##*\"row\":\"}; row=${'$'}{row%%\"*}; before=${'$'}{row${end === 'left' ? '%%' : '%'}!*}
  echo "{\"knock\": [${'$'}{#before}]}"
done`;

export const linesOf = (file) =>
  existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];

export const example = (name) =>
  readFileSync(new URL(`../../examples/${name}`, import.meta.url), 'utf8');

export function put(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export const folderOf = (files) => put(scratchFile('class'), files);

export const leagueArgs = (folder, ...options) => [
  ...['league', folder, '--preset=kayles', '--games=4', '--mark-games=2', '--json'],
  ...options,
];

/** The summary, with `named` to look an entry up. */
export async function league(folder, ...options) {
  const { status, stdout, stderr } = await regatta(leagueArgs(folder, ...options));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const summary = JSON.parse(stdout);
  return {
    ...summary,
    named: Object.fromEntries(summary.entries.map((each) => [each.name, each])),
  };
}
