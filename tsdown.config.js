import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'tsdown';

/** A built file carries the licence of everything inside it. */
function licencesOf({ moduleIds }) {
  const packages = moduleIds.flatMap(
    (id) => /.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? [],
  );
  return ['.', ...new Set(packages)]
    .map((folder) => `/*!\n${licenceIn(folder).replaceAll('*/', '* /')}*/`)
    .join('\n');
}

function licenceIn(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return readFileSync(join(folder, file), 'utf8');
  const { name, author, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return `${name}, by ${author}, is under the ${license} licence.\n`;
}

const inlineKit = {
  name: 'inline-kit',
  load: {
    filter: { id: /kit-files\.ts$/ },
    handler() {
      const files = ['kit.py', 'kit.mjs', 'kit-main.mjs'].map((name) => [
        name,
        readFileSync(join('src/kit', name), 'utf8'),
      ]);
      return `export const KIT_FILES = ${JSON.stringify(Object.fromEntries(files))};`;
    },
  },
};

/** Code pages take 1.5 MB, for the sake of students' names, which the connector never shows. */
const plainZipNames = {
  name: 'plain-zip-names',
  load: (id) =>
    id.endsWith('code-pages.ts')
      ? 'export const nameReaderFor = async () => (entry) => entry.filename;'
      : null,
};

export default defineConfig([
  {
    entry: { index: 'src/index.ts' },
    platform: 'neutral',
    dts: true,
    checks: { pluginTimings: false },
  },
  {
    // A worker pool loads its worker from a file, so each worker is an entry of its own.
    entry: {
      cli: 'src/cli/main.ts',
      lane: 'src/bots/series/lane.ts',
      'roster-worker': 'src/server/workers/roster-worker.ts',
      'computer-worker': 'src/server/workers/computer-worker.ts',
    },
    platform: 'node',
    fixedExtension: false,
    plugins: [inlineKit],
    copy: ['src/checker/solutions/class-driver.mjs', 'src/checker/solutions/class-driver.py'],
    dts: false,
    checks: { pluginTimings: false },
    // Node takes half a second to load a server's libraries file by file. Those in `dependencies`
    // stay outside, because they need files of their own, or the library entry imports them.
    // prom-client does too: the bundler gives two of its variables one name.
    deps: { alwaysBundle: [/^zod\b/], onlyBundle: false },
    outputOptions: { comments: { jsdoc: false }, postFooter: licencesOf },
  },
  {
    // What a server offers at /bots/. The connector must run with nothing installed beside it.
    entry: { connect: 'src/cli/connector-main.ts' },
    outDir: 'dist/bots',
    plugins: [inlineKit, plainZipNames],
    platform: 'node',
    dts: false,
    checks: { pluginTimings: false },
    deps: { alwaysBundle: [/./], onlyBundle: false },
    outputOptions: { codeSplitting: false, comments: { jsdoc: false }, postFooter: licencesOf },
    copy: ['examples/bot.mjs', 'examples/bot.py', 'examples/Bot.java', 'examples/bot.cpp'],
  },
]);
