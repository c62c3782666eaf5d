// Installs and builds whatever is missing or stale. With --force it builds in any case.
// --tools also installs the workspace of test tools, which a first game need not wait for.
import { existsSync } from 'node:fs';
import { run } from './run.js';
import { built, installed } from './stamp.js';

const flags = new Set(process.argv.slice(2));
const hasTools = existsSync('node_modules/regatta-tools');
const wantsTools = hasTools || flags.has('--tools');
const npm = (...args) => run('npm', [...args, '--include=dev', '--no-audit', '--no-fund']);

if (!installed.isFresh()) {
  console.log('Installing and building.');
  npm('ci', ...(wantsTools ? [] : ['--workspaces=false']));
} else if (wantsTools && !hasTools) {
  console.log('Installing the test tools.');
  npm('install', '--no-save', '--ignore-scripts');
}

if (flags.has('--force') || !(flags.has('--no-build') || built.isFresh())) {
  console.log('Building.');
  run('node', ['scripts/build.js']);
}
