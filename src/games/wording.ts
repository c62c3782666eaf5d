// Titles and moves in words, for any game. Its rules are in `rules-wording.ts`.
import type { Names } from '../core/wording.ts';
import type { Speaker } from '../messages/speaker.ts';
import {
  type GameName,
  games,
  PRESET_NAMES,
  type PresetName,
  presets,
  type ToldMove,
  type Variant,
  variantKey,
} from './catalog.ts';

/** One sentence for one move, or for several that one seat made in a row. */
export function tellMoves(
  speaker: Speaker,
  { game, rules }: Variant,
  moves: readonly ToldMove[],
  names: Names,
): string {
  return games[game].wording.moves(speaker, moves, rules, names);
}

/** A match keeps its settings and not a preset's name, so the name is found again from them. */
export function presetOf(variant: Variant): PresetName | undefined {
  const key = variantKey(variant);
  return PRESET_NAMES.find((name) => variantKey(presets[name]) === key);
}

/** The preset from which the fewest of its settings differ. */
export function basePresetOf({ game, rules }: Variant): PresetName {
  const distanceOf = (name: PresetName): number => {
    const usual: Record<string, unknown> = { ...presets[name].rules };
    const settings = Object.entries(rules);
    return settings.filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(usual[key]))
      .length;
  };
  const names = PRESET_NAMES.filter((name) => presets[name].game === game);
  return names.reduce((a, b) => (distanceOf(b) < distanceOf(a) ? b : a));
}

export function gameTitle({ t }: Speaker, game: GameName): string {
  return t(`game.title.${game}`);
}

export function presetTitle({ t }: Speaker, preset: PresetName | undefined): string {
  return t(preset ? `game.preset.${preset}` : 'game.houseRules');
}

export function titleOfPreset(
  speaker: Speaker,
  game: GameName,
  preset: PresetName | undefined,
): string {
  return `${gameTitle(speaker, game)} · ${presetTitle(speaker, preset)}`;
}

export function titleOf(speaker: Speaker, variant: Variant): string {
  return titleOfPreset(speaker, variant.game, presetOf(variant));
}
