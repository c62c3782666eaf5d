import { demand, type Sitting } from '../exercise.ts';
import type { HttpAnswer } from '../solutions/exchange.ts';
import { phrasesOf } from './json.ts';

const REFUSAL = /error|invalid|illegal|exception/i;
const ALL_CLEAR = /^\s*(none|null|false|ok|0)?\s*$|\b(no|without|0) error/i;
/** A longer text is a page, which may have any word in it. */
const MAX_REFUSAL = 300;

export type Status = number | '2xx' | '4xx';

export function hasStatus({ status }: HttpAnswer, wanted: Status): boolean {
  return status === wanted || `${Math.floor(status / 100)}xx` === wanted;
}

/** By its status, or else in so many words. */
export function refuses({ status, text }: HttpAnswer): boolean {
  return (
    status >= 400 ||
    phrasesOf(text).some(
      ({ keys, text }) =>
        text.length <= MAX_REFUSAL && REFUSAL.test(`${keys} ${text}`) && !ALL_CLEAR.test(text),
    )
  );
}

export const accepts = (answer: HttpAnswer): boolean => !refuses(answer);

/**
 * Another status that means the same is a slip. `isRefusal` is whether the answer turns the request
 * down, whatever its status.
 */
export function demandStatus(
  { slip }: Sitting<never>,
  answer: HttpAnswer,
  wanted: Status,
  isRefusal?: boolean,
): void {
  if (hasStatus(answer, wanted)) return;
  const expected = `status ${wanted}`;
  const wantsRefusal = `${wanted}`.startsWith('4');
  demand(wantsRefusal ? (isRefusal ?? refuses(answer)) : hasStatus(answer, '2xx'), expected);
  // Whichever statuses it has chosen for refusals, it has misread one rule.
  const family = `${wantsRefusal ? 'refuses' : 'accepts'} with ${Math.floor(answer.status / 100)}xx`;
  slip({ kind: family, expected });
}

/** For the request that opens a game, of which nothing else shows that it was taken. */
export function demandOpening(sitting: Sitting<never>, answer: HttpAnswer, wanted: Status): void {
  demandStatus(sitting, answer, wanted);
  demand(accepts(answer), 'an answer that is not a refusal');
}

/** For a request whose answer is left to the candidate. */
export function demandNoCrash({ status }: HttpAnswer): void {
  demand(status < 500, 'any answer but a server error');
}

export function demandExactly(answer: HttpAnswer, status: number, text: string): void {
  const expected = `${status} ${text.replaceAll('\n', ' ⏎ ') || 'with an empty body'}`;
  demand(answer.status === status && answer.text.trim() === text, expected);
}
