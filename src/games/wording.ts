// Words for any game, taken from its module.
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

/** Every setting, in plain sentences. */
export function explainRules({ game, rules }: Variant): string[] {
  return games[game].wording.rules(rules);
}

/** One sentence for one move, or for several that `who` made in a row. */
export function tellMoves(
  { game, rules }: Variant,
  who: string,
  moves: readonly ToldMove[],
): string {
  return games[game].wording.moves(who, moves, rules);
}

export function presetWords(name: PresetName): { title: string; gist: string } {
  return games[presets[name].game].presets[name]!;
}

/** A match keeps its settings and not a preset's name, so the name is found again from them. */
export function presetOf(variant: Variant): PresetName | undefined {
  const key = variantKey(variant);
  return PRESET_NAMES.find((name) => variantKey(presets[name]) === key);
}

export function titleOfPreset(game: GameName, preset: PresetName | undefined): string {
  return `${games[game].title} · ${preset ? presetWords(preset).title : 'House rules'}`;
}

export function titleOf(variant: Variant): string {
  return titleOfPreset(variant.game, presetOf(variant));
}
