import { useEffect, useRef, useState } from 'react';
import type { Variant } from '../../games/catalog.ts';
import type { BotLanguage, BotSource } from '../../kit/source.ts';
import { t } from '../language/speaker.ts';
import { RUNG_GAMES, type Rung } from './game-workshop.ts';
import { isRunaway } from './isolation/isolated-bot.ts';
import {
  type Duel,
  type Marked,
  markBot,
  type PlayedGame,
  type Progress,
  playBots,
} from './marking.ts';
import { beatenRungs, mergeLadder } from './saved.ts';
import { saveVersion } from './use-work.ts';

/** Drawing the page after every game would take longer than the games. */
const REDRAW_MS = 100;

/** The last press of Run, or of a rung's button, and what has come of it. */
export interface Run {
  readonly bot: BotSource;
  readonly rung?: Rung | undefined;
  /** While it goes on. */
  readonly progress?: Progress | undefined;
  readonly firstFaulty?: PlayedGame;
  readonly marked?: Marked;
  readonly duel?: Duel;
  readonly failure?: unknown;
}

export interface Runner {
  readonly run: Run | undefined;
  start(bot: BotSource, rung?: Rung): void;
  stop(): void;
}

/** A run is of one language under one set of rules, and goes when either changes. */
export function useRun(variant: Variant, language: BotLanguage): Runner {
  const [run, setRun] = useState<Run>();
  const running = useRef<AbortController>(undefined);
  useEffect(
    () => () => {
      running.current?.abort();
      setRun(undefined);
    },
    [variant, language],
  );

  function stop(): void {
    running.current?.abort();
    setRun((before) => before && { ...before, progress: undefined });
  }

  async function start(bot: BotSource, rung?: Rung): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const update = (change: Partial<Run>): void => {
      if (!signal.aborted) setRun((before) => ({ ...before!, ...change }));
    };
    let [drawn, hasFault] = [0, false];
    function onProgress(progress: Progress): void {
      const { latest } = progress;
      const isFinal = latest?.fault && isRunaway(latest.fault.cause);
      if (latest?.fault && (!hasFault || isFinal)) update({ firstFaulty: latest });
      hasFault ||= Boolean(latest?.fault);
      // Waiting out the same loop in game after game would teach nothing more.
      if (isFinal) stop();
      if (performance.now() - drawn < REDRAW_MS) return;
      drawn = performance.now();
      update({ progress });
    }

    setRun({ bot, rung, progress: { played: 0, games: 1 } });
    saveVersion(variant.game, bot.language, { source: bot.source });
    const options = { variant, signal, onProgress };
    const name = t('workshop.yourBot');
    try {
      if (rung) {
        const names = ['Regatta', name] as const;
        const duel = await playBots([rung.opponent, bot], { ...options, names, games: RUNG_GAMES });
        if (duel.wins[1] >= rung.winsNeeded)
          beatenRungs.set(mergeLadder(beatenRungs.get(), [rung.id]));
        update({ duel });
      } else {
        const marked = await markBot(bot, { ...options, name, copies: 2 });
        saveVersion(variant.game, bot.language, { source: bot.source, points: marked.mark.points });
        update({ marked });
      }
    } catch (failure) {
      update({ failure });
    }
    update({ progress: undefined });
  }

  return { run, start, stop };
}
