import { readFileSync } from 'node:fs';

const SOURCE = readFileSync(new URL('right.mjs', import.meta.url), 'utf8');
const SWAPS = {
  ' === ': [' !== ', ' >= ', ' <= '],
  ' !== ': [' === ', ' > ', ' < '],
  ' < ': [' <= ', ' > '],
  ' <= ': [' < ', ' >= '],
  ' > ': [' >= ', ' < '],
  ' >= ': [' > ', ' <= '],
  ' && ': [' || '],
  ' || ': [' && '],
  ' + ': [' - '],
  ' - ': [' + '],
  ' * ': [' + '],
  ' / ': [' * '],
  ' % ': [' / '],
  '!': [''],
  '.some(': ['.every('],
  '.every(': ['.some('],
  'Math.abs': [''],
  true: ['false'],
  false: ['true'],
};
const TOKEN = new RegExp(
  [
    "'[^']*'",
    '\\b\\d+\\b',
    ...Object.keys(SWAPS).map((token) => token.replace(/[|+*.(]/g, '\\$&')),
  ].join('|'),
  'g',
);
const STATEMENT = /^ +(if .*|[\w.[\]]+ = .*|[\w.]+\(.*\));$/;

function changesOf(line, before) {
  const tokens = [...line.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const others = /^\d/.test(token) ? [Number(token) + 1, Number(token) - 1] : SWAPS[token];
    // The next status up means the same, and the one below is not a status that can be sent.
    const changes = { 200: [400], 400: [200] }[token] ?? others ?? [];
    return changes.map((other) => line.slice(0, index) + other + line.slice(index + token.length));
  });
  return STATEMENT.test(line) && !/(=>|\))$/.test(before) ? [...tokens, ''] : tokens;
}

/** Each small change to the function of that name, with the requirements that its line serves. */
export function mutantsOf(name) {
  const [source] = new RegExp(`function ${name}\\(.*?\\n}`, 's').exec(SOURCE);
  const lines = source.split('\n');
  let serves = [];
  return lines.flatMap((line, index) => {
    const tags = /Serves: (.*)/.exec(line)?.[1].split(' ');
    serves = tags ?? serves;
    if (tags || serves.length === 0) return [];
    return changesOf(line, lines[index - 1]).map((changed) => ({
      change: `${line.trim()}  →  ${changed.trim()}`,
      serves,
      make: () => new Function(`return ${lines.with(index, changed).join('\n')}`)()(),
    }));
  });
}
