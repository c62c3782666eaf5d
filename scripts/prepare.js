// npm runs this after an install in a clone, and before it packs Regatta.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';
import { built, installed } from './stamp.js';

const { npm_command, npm_config_global, npm_config_location, _PACOTE_NO_PREPARE_ } = process.env;
const isGlobal = npm_config_global === 'true' || npm_config_location === 'global';

// To build a git URL, npm installs in a temporary clone, and passes `--global` on. That only links
// the clone in the place where the package is about to be unpacked, so the place is made a folder
// again. No other package is being unpacked there meanwhile, because the dependencies are bundled.
if (isGlobal && _PACOTE_NO_PREPARE_) {
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'regatta');
  unlinkSync(place);
  mkdirSync(place);
}

if (!existsSync('node_modules/tsdown')) {
  const locally = ['--global=false', '--location=project', '--workspaces=false'];
  run('npm', ['ci', ...locally, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}
if (!built.isFresh()) run('node', ['scripts/build.js']);
// The install that is ending need not be repeated.
if (['ci', 'install'].includes(npm_command)) installed.write();
