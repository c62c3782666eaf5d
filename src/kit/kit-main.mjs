// Runs a beginner's file as a bot: node kit-main.mjs bot.js
import { Console } from 'node:console';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { runInThisContext } from 'node:vm';
import { answer, scriptOf } from './kit.mjs';

const filename = process.argv[2];
// Moves keep standard output to themselves, and whatever the bot prints goes to standard error.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
globalThis.console = new Console(process.stderr);

try {
  const load = runInThisContext(scriptOf(readFileSync(filename, 'utf8')), { filename });
  const bot = load({ exports: {} }, createRequire(resolve(filename)));
  for await (const line of createInterface({ input: process.stdin })) {
    const match = JSON.parse(line);
    if (match.status.state !== 'over') write(`${JSON.stringify(answer(bot, match))}\n`);
  }
} catch (error) {
  const isOwn = (line) => !/^\s+at /.test(line) || line.includes(filename);
  const lines = String(error?.stack ?? error).split('\n');
  process.stderr.write(`${lines.filter(isOwn).join('\n')}\n`, () => process.exit(1));
}
