import { demand, Mismatch } from '../exercise.ts';
import type { HttpAnswer } from '../solutions/exchange.ts';
import { asProse } from './json.ts';

const REFUSAL = /error|invalid|illegal|exception/i;

export type Status = number | '2xx' | '4xx';

export function hasStatus({ status }: HttpAnswer, wanted: Status): boolean {
  return status === wanted || `${Math.floor(status / 100)}xx` === wanted;
}

/** `refuses` is whether the answer turns the request down, whatever its status. */
export function demandStatus(
  answer: HttpAnswer,
  wanted: Status,
  refuses = answer.status >= 400 || REFUSAL.test(asProse(answer.text)),
): void {
  if (hasStatus(answer, wanted)) return;
  // One wrong status for every refusal is one fault, however many rules are rightly enforced.
  const misnumbered = refuses && `${wanted}`.startsWith('4');
  const symptom = misnumbered ? `refuses with ${answer.status}` : undefined;
  throw new Mismatch(`status ${wanted}`, undefined, symptom);
}

export function demandExactly(answer: HttpAnswer, status: number, text: string): void {
  const expected = `${status} ${text.replaceAll('\n', ' ⏎ ') || 'with an empty body'}`;
  demand(answer.status === status && answer.text.trim() === text, expected);
}
