import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Remembers what a step was made from, by content: a checkout resets the files' times. */
function stamp(file, inputs) {
  const digest = () => {
    const hash = createHash('sha256');
    for (const path of inputs.filter(existsSync).flatMap(filesUnder)) {
      hash.update(path).update(readFileSync(path));
    }
    return hash.digest('hex');
  };
  return {
    isFresh: () => existsSync(file) && readFileSync(file, 'utf8') === digest(),
    write: () => writeFileSync(file, digest()),
  };
}

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return /\.(test|generated)\.ts$/.test(path) ? [] : [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

export const installed = stamp('node_modules/.regatta-stamp', ['package-lock.json']);

export const built = stamp('dist/.regatta-stamp', [
  'src',
  'examples',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsdown.config.js',
  'vite.config.js',
]);
