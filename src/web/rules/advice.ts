import type { Refusal } from '../../core/result.ts';
import { type PresetName, presets } from '../../games/catalog.ts';
import { adviseOn } from '../../games/rules-wording.ts';
import { speaker } from '../language/speaker.ts';
import { tellFailure } from '../server/tell-failure.ts';

/** Why rules cannot be used, in the labels of the form. `preset` is the one that they override. */
export function tellRulesRefusal(refusal: Refusal, preset: string | null): string {
  const game = presets[(preset ?? 'classic') as PresetName]?.game;
  return (game && adviseOn(speaker, game, refusal)) ?? tellFailure(refusal);
}
