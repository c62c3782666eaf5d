import { PRESET_NAMES, type PresetName, presets, type Variant } from '../../games/catalog.ts';

export const GAME_TITLES = { battleship: 'Battleship', kayles: 'Kayles' };

export const PRESET_TITLES: Record<PresetName, readonly [title: string, gist: string]> = {
  classic: ['Classic', 'five ships, one shot a turn'],
  contest: ['Contest', 'wrecks stay hidden'],
  tabletop: ['Tabletop', 'a hit names the ship'],
  quick: ['Quick', '7×7, a hit fires again'],
  salvo: ['Salvo', 'a shot for each ship afloat'],
  russian: ['Russian', 'ten ships, a hit fires again'],
  german: ['German', 'ten ships, none touching'],
  parallax: ['Parallax', 'open boards, one hit sinks'],
  solo: ['Solo', 'hunt five ships alone'],
  trio: ['Trio', 'hunt three ships alone'],
  kayles: ['Normal', 'the last pin wins'],
  misere: ['Misère', 'the last pin loses'],
};

/** A match keeps its settings and not a preset's name, so the name is found again from them. */
export function titleOf({ game, rules }: Variant): string {
  const settings: Record<string, unknown> = { ...rules };
  const preset = PRESET_NAMES.find((name) =>
    Object.entries(presets[name].rules).every(
      ([setting, value]) => JSON.stringify(value) === JSON.stringify(settings[setting]),
    ),
  );
  return `${GAME_TITLES[game]} · ${preset ? PRESET_TITLES[preset][0] : 'House rules'}`;
}
