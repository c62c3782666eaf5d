import type { Fault, FaultCause, FaultReason } from '../series/fault.ts';
import { inEnglish } from '../submissions/findings.ts';
import { printable } from '../system/printable.ts';
import type { Finding } from '../wire/findings.ts';

const MAX_EXCERPT_LENGTH = 120;

/** Empty for an empty line, which each language has its own words for. */
export function quoted(output: string): string {
  const text = printable(output.slice(0, MAX_EXCERPT_LENGTH)).trim();
  return text && `\`${text}${output.length > MAX_EXCERPT_LENGTH ? '…' : ''}\``;
}

export function excerpt(output: string): string {
  return quoted(output) || 'an empty line';
}

export function causeOf(reason: FaultReason, ...findings: readonly Finding[]): FaultCause {
  return { reason, detail: inEnglish(findings), findings };
}

export function illegalMove(move: unknown, why: Finding): FaultCause {
  const values = { move: quoted(JSON.stringify(move)) };
  return causeOf('illegal-move', { code: 'refused', values }, why);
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
