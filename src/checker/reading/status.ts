import { demand } from '../exercise.ts';
import type { HttpAnswer } from '../solutions/exchange.ts';

export type Status = number | '2xx' | '4xx';

export function hasStatus({ status }: HttpAnswer, wanted: Status): boolean {
  return status === wanted || `${Math.floor(status / 100)}xx` === wanted;
}

export function demandStatus(answer: HttpAnswer, wanted: Status): void {
  demand(hasStatus(answer, wanted), `status ${wanted}`);
}

export function demandExactly(answer: HttpAnswer, status: number, text: string): void {
  const expected = `${status} ${text.replaceAll('\n', ' ⏎ ') || 'with an empty body'}`;
  demand(answer.status === status && answer.text.trim() === text, expected);
}
