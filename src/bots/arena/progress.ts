import type { Score } from './score.ts';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

export interface Progress {
  /** Prints above the bar. */
  say(text: string): void;
  end(): void;
}

/** A bar on standard error, if that is a terminal. */
export function showProgress(score: Score, games: number): Progress {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return { say: console.error, end() {} };
  const timer = setInterval(() => {
    stderr.write(ERASE_LINE + bar(score, games).slice(0, (stderr.columns || 80) - 1));
  }, REDRAW_MS);
  return {
    say: (text) => console.error(ERASE_LINE + text),
    end() {
      clearInterval(timer);
      stderr.write(ERASE_LINE);
    },
  };
}

function bar({ games: played, wins, seconds }: Score, games: number): string {
  const filled = '█'.repeat(Math.floor((BAR_WIDTH * played) / games)).padEnd(BAR_WIDTH, '░');
  const left = played > 0 ? `  ${duration((seconds * (games - played)) / played)} left` : '';
  return `${filled} ${played}/${games}  A ${wins[0]}, B ${wins[1]}${left}`;
}

function duration(seconds: number): string {
  return seconds < 100 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}
