import type { Fault, FaultCause } from '../series/fault.ts';
import { printable } from '../system/printable.ts';

const MAX_EXCERPT_LENGTH = 120;

export function excerpt(output: string): string {
  const text = printable(output.slice(0, MAX_EXCERPT_LENGTH)).trim();
  if (text === '') return 'an empty line';
  return `\`${text}${output.length > MAX_EXCERPT_LENGTH ? '…' : ''}\``;
}

export function illegalMove(move: unknown, refusal: string): FaultCause {
  const detail = `Its move ${excerpt(JSON.stringify(move))} was refused. ${printable(refusal)}`;
  return { reason: 'illegal-move', detail };
}

/** The lines that go under a heading. The input stands alone, so that it can be copied whole. */
export function explain({ detail, stderr, input }: Fault): string {
  const errors = stderr.split('\n').map((line) => `    ${printable(line)}`);
  return [
    `  ${detail}`,
    ...(stderr === '' ? [] : ['  Its standard error ended with:', ...errors]),
    '  To reproduce it, give the bot this line:',
    input,
  ].join('\n');
}
