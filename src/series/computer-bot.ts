import { chooseMove } from '../computer/choose-move.ts';
import type { Level } from '../match/log.ts';
import type { Bot } from './bot.ts';

export function computerBot(level: Level, seed: string): Bot {
  return {
    async ask(match) {
      const asked = performance.now();
      const move = chooseMove(match, { level, seed: `${seed} ${match.id} ${match.you}` });
      return { move, ms: performance.now() - asked };
    },
    refused: (_match, _move, { detail }) =>
      Promise.reject(new Error(`The computer has a bug. ${detail}`)),
    finished() {},
    async stop() {},
  };
}
