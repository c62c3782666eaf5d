// Imports point down the list of layers, never up. docs/architecture.md describes each layer.
// Nothing outside a game's or a format's own files compares its name.
import { cruise } from 'dependency-cruiser';
import { findNameComparisons } from './name-comparisons.js';

const PROGRAMS = [
  'cli',
  'web',
  'server',
  'bots',
  'checker',
  'submissions',
  'system',
  'series',
  'client',
  'wire',
];
const LIBRARY = [
  'marks',
  'computer',
  'classes',
  'kit',
  'tournament',
  'roster',
  'match',
  'games',
  'core',
  'messages',
];
const LAYERS = [...PROGRAMS, ...LIBRARY];
const NODE_ONLY = ['cli', 'server', 'bots', 'checker', 'submissions', 'system'];
// The cruiser passes in silence when it cannot read TypeScript, so it must show that it did.
const FEWEST_MODULES = 30;

const within = (layers) => `^src/(${layers.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const forbidden = [
  ...LAYERS.slice(1).map((layer, above) =>
    forbid('upward', { path: within([layer]) }, { path: within(LAYERS.slice(0, above + 1)) }),
  ),
  forbid('server-in-web', { path: within(['web']) }, { path: within(NODE_ONLY) }),
  forbid(
    'node-in-browser',
    { path: within(['web', 'series', 'client', 'wire', ...LIBRARY]), pathNot: 'kit-main' },
    { dependencyTypes: ['core'] },
  ),
  forbid(
    'server-in-package-root',
    { path: '^src/index\\.ts$' },
    { path: within(NODE_ONLY), reachable: true },
  ),
  forbid(
    'english-in-web',
    { path: within(['web']) },
    { path: '^src/messages/english', reachable: true },
  ),
  forbid('circular', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
];

const { output } = await cruise(['src'], {
  validate: true,
  ruleSet: { forbidden },
  tsPreCompilationDeps: true,
  doNotFollow: { path: 'node_modules' },
  exclude: { path: '\\.test\\.tsx?$' },
});

const { violations } = output.summary;
const modules = output.modules.filter(({ source }) => /^src\/.*\.tsx?$/.test(source)).length;
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} → ${to}`);
console.log(`Imports: ${modules} modules read, ${violations.length} violations.`);

const comparisons = findNameComparisons('.');
for (const { file, line, text } of comparisons) {
  console.error(
    `name-compared: ${file}:${line}: ${text}. Ask the game's or format's module instead.`,
  );
}
console.log(`Names of games and formats: ${comparisons.length} compared outside their modules.`);
if (violations.length + comparisons.length > 0 || modules < FEWEST_MODULES) process.exit(1);
