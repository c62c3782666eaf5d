import { spellSeconds } from '../../core/durations.ts';
import { english } from '../../messages/english.ts';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

export interface Progress {
  /** Counts a game that has ended. */
  advance(): void;
  /** Prints above the bar. */
  say(text: string): void;
  end(): void;
}

/** A bar on standard error, if that is a terminal. */
export function showProgress(games: number, remark: () => string = () => ''): Progress {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') {
    return { advance() {}, say: console.error, end() {} };
  }
  const began = performance.now();
  let played = 0;
  const timer = setInterval(() => {
    const filled = '█'.repeat(Math.floor((BAR_WIDTH * played) / games)).padEnd(BAR_WIDTH, '░');
    const seconds = (((performance.now() - began) / 1000) * (games - played)) / played;
    const left = played > 0 ? `${spellSeconds(english, Math.ceil(seconds))} left` : '';
    const line = [`${filled} ${played}/${games}`, remark(), left].filter(Boolean).join('  ');
    stderr.write(ERASE_LINE + line.slice(0, (stderr.columns || 80) - 1));
  }, REDRAW_MS);
  return {
    advance: () => void played++,
    say: (text) => console.error(ERASE_LINE + text),
    end() {
      clearInterval(timer);
      stderr.write(ERASE_LINE);
    },
  };
}
