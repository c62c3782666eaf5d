// Installs and builds whatever is missing or stale. With --force it builds in any case.
import { run } from './run.js';
import { built, installed } from './stamp.js';

if (!installed.isFresh()) {
  console.log('Installing and building.');
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund']);
} else if (!built.isFresh() || process.argv.includes('--force')) {
  console.log('Building.');
  run('node', ['scripts/build.js']);
}
