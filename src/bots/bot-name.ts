import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { MAX_NAME_LENGTH } from '../core/words.ts';
import type { Command } from '../submissions/sandbox/program.ts';
import { printable } from '../system/printable.ts';

/** "bot.py" for `python3 bots/bot.py --deep`. */
export function shortNameOf(command: Command): string {
  const [program = '', ...args] = typeof command === 'string' ? wordsOf(command) : command;
  const file = args.find((word) => /^[^-].*\.\w+$/.test(word)) ?? program;
  return [...printable(basename(file))].slice(0, MAX_NAME_LENGTH).join('');
}

export function wordsOf(line: string): string[] {
  if (existsSync(line)) return [line];
  return Array.from(
    line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g),
    (word) => word[1] ?? word[2] ?? word[0],
  );
}
