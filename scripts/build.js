import { run } from './run.js';
import { built, installed } from './stamp.js';

run('tsdown', ['--log-level', 'warn']);
run('vite', ['build', '--logLevel', 'warn']);
built.write();
// npm runs this script at the end of its own install, which then need not be repeated.
if (['ci', 'install'].includes(process.env.npm_command)) installed.write();
