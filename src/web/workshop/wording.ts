import type { GameName } from '../../games/catalog.ts';
import { FUNCTIONS } from '../../kit/source.ts';
import { SECONDS_PER_MOVE } from '../../series/patience.ts';
import { t } from '../language/speaker.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { CannotRun } from './isolation/cannot-run.ts';
import type { BotFault } from './isolation/isolated-bot.ts';

/** What beginners meet most, by the name that Python or JavaScript gives it. */
const ERRORS = new Map(
  Object.entries({
    SyntaxError: 'syntax',
    IndentationError: 'indent',
    TabError: 'indent',
    NameError: 'name',
    UnboundLocalError: 'global',
    ReferenceError: 'name',
    IndexError: 'index',
    KeyError: 'index',
    TypeError: 'type',
    AttributeError: 'type',
    ZeroDivisionError: 'zero',
    RecursionError: 'recursion',
  } as const),
);

/** What a function gives that ends without a return. */
const NOTHING = /^(None|undefined)$/;

/** Why a bot lost a game, and what to look for. */
export function tellCause({ cause, input }: Pick<BotFault, 'cause' | 'input'>): string {
  const { kind, value = '', trace = '', refusal } = cause;
  switch (kind) {
    case 'refused':
      return t('workshop.cause.refused', { reason: tellFailure(refusal) });
    case 'error': {
      const isTooDeep = /call stack|too much recursion/.test(trace);
      return t(`workshop.error.${isTooDeep ? 'recursion' : (ERRORS.get(value) ?? 'other')}`);
    }
    case 'not-a-cell':
      return t(`workshop.cause.${NOTHING.test(value) ? kind : 'not-one-cell'}`, { value });
    case 'no-function':
      return t('workshop.cause.no-function', {
        value: FUNCTIONS[JSON.parse(input).game as GameName],
      });
    default:
      return t(`workshop.cause.${kind}`, { value, seconds: SECONDS_PER_MOVE });
  }
}

/** For whatever `markBot` or `playBots` threw. */
export function tellCannotRun(error: unknown): string {
  return t(`workshop.cannotRun.${error instanceof CannotRun ? error.why : 'no-frame'}`);
}
