import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findNameComparisons } from '../scripts/name-comparisons.js';
import { scratchFolder } from './support/scratch.ts';

function found(file, code) {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const files = {
    'src/games/chess/game.ts': '',
    'src/games/go/game.ts': '',
    'src/tournament/formats/catalog.ts': "const formats = { swiss, 'round-robin': roundRobin };",
    'src/tournament/formats/swiss.ts': '',
    'src/tournament/formats/round-robin.ts': '',
    [file]: `// A first line.\n${code}`,
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder.path, name)), { recursive: true });
    writeFileSync(join(folder.path, name), text);
  }
  return findNameComparisons(folder.path).map((each) => `${each.file}:${each.line}`);
}

test.each([
  "game === 'chess'",
  "'round-robin' !== setup.format",
  'game == `go`',
  "switch (format) { case 'swiss': }",
  "['chess', 'go'].includes(game)",
  "names.includes('chess')",
  "const PAIRED = new Set(['swiss'] as const); PAIRED.has(format)",
  "const USUAL = 'chess'; game === USUAL",
  "view.format.endsWith('robin')",
  "'komi' in match.rules",
  "const board = <div>{game === 'go' && <Stones />}</div>",
])('%s is found', (code) => {
  expect(found('src/web/page.tsx', code)).toEqual(['src/web/page.tsx:2']);
});

test.each([
  ['src/games/go/rules.ts', "game === 'go' && 'komi' in rules"],
  ['src/web/games/go/board.tsx', "game === 'go'"],
  ['src/tournament/formats/swiss-round.ts', "format === 'swiss'"],
  ['src/match/view.test.ts', "game === 'go'"],
  ['src/match/view.ts', "const usual = { game: 'go' }; type Go = Turn<'go'>; // game === 'go'"],
])('%s may hold %s', (file, code) => {
  expect(found(file, code)).toEqual([]);
});

test('one game may not compare the name of another', () => {
  expect(found('src/games/go/rules.ts', "game === 'chess'")).toHaveLength(1);
});
