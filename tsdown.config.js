import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsdown';

// The connector travels as one file, so it carries the licence of everything inside it.
const licences = ['.', 'node_modules/commander', 'node_modules/pure-rand']
  .map((folder) => `/*!\n${readFileSync(`${folder}/LICENSE`, 'utf8')}*/`)
  .join('\n');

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
      lane: 'src/bots/contest/lane.ts',
      'roster-worker': 'src/server/workers/roster-worker.ts',
      'computer-worker': 'src/server/workers/computer-worker.ts',
    },
    platform: 'node',
    fixedExtension: false,
    copy: ['src/checker/solutions/class-driver.mjs', 'src/checker/solutions/class-driver.py'],
    dts: false,
    checks: { pluginTimings: false },
  },
  {
    // What a server offers at /bots/. The connector must run with nothing installed beside it.
    entry: { connect: 'src/cli/connector-main.ts' },
    outDir: 'dist/bots',
    platform: 'node',
    dts: false,
    checks: { pluginTimings: false },
    deps: { alwaysBundle: [/./], onlyBundle: false },
    outputOptions: { codeSplitting: false, postFooter: licences },
    copy: ['examples/bot.mjs', 'examples/bot.py', 'examples/Bot.java', 'examples/bot.cpp'],
  },
]);
