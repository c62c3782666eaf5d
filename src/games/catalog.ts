// The one list of games. Every type and table here follows from `modules`.
import type { GameModule, GameTypes } from '../core/game-module.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { Seat } from '../core/seat.ts';
import { defaultsOf, jsonOrText, keyOf, type Settings } from '../core/settings.ts';
import { either, quote } from '../core/words.ts';
import { battleshipModule } from './battleship/module.ts';
import { kaylesModule } from './kayles/module.ts';

const modules = {
  battleship: battleshipModule,
  kayles: kaylesModule,
};

export type GameName = keyof typeof modules;

type Types = {
  [Name in GameName]: (typeof modules)[Name] extends GameModule<infer T> ? T : never;
};

/** A game with every one of its settings. */
export type Variant<Name extends GameName = GameName> = {
  [Each in Name]: { readonly game: Each; readonly rules: Types[Each]['rules'] };
}[Name];

/** All that a player knows of a position. */
export type Turn<Name extends GameName = GameName> = {
  [Each in Name]: {
    readonly game: Each;
    readonly rules: Types[Each]['rules'];
    readonly you: Seat | null;
    readonly view: Types[Each]['view'];
  };
}[Name];

export type BattleshipTurn = Turn<'battleship'>;
export type KaylesTurn = Turn<'kayles'>;

export type Move = Types[GameName]['move'];
/** A move as it may be written: a single cell may be a bare string. */
export type MoveInput = Move | { readonly fire: string };
export type ToldMove<Name extends GameName = GameName> = Types[Name]['told'];
export type GameReason = Types[GameName]['reason'];
export type PresetName = Types[GameName]['preset'];

/** A game to code that does not know which it is, and hands back only what that game gave it. */
export type AnyGame = Omit<
  GameModule<Pick<Types[GameName], Exclude<keyof GameTypes, 'state'>> & { state: unknown }>,
  'settings' | 'presets'
> & {
  readonly settings: Settings;
  readonly presets: Readonly<Record<string, Variant['rules']>>;
};

export const games: Readonly<Record<GameName, AnyGame>> = modules;
export const GAME_NAMES = Object.keys(games) as GameName[];

export const presets = Object.fromEntries(
  GAME_NAMES.flatMap((game) =>
    Object.entries(games[game].presets).map(([name, rules]) => [name, { game, rules }]),
  ),
) as { [Name in GameName as Types[Name]['preset']]: Variant<Name> };
export const PRESET_NAMES = Object.keys(presets) as PresetName[];

/** A preset with some of its settings overridden. */
export function chooseVariant(preset: string, overrides: object = {}): Result<Variant> {
  if (Object.hasOwn(presets, preset)) return overridden(presets[preset as PresetName], overrides);
  const detail = `There is no preset ${quote(preset)}. Use ${either(PRESET_NAMES)}.`;
  return refuse('unknown-preset', detail);
}

export function overridden({ game, rules }: Variant, overrides: object): Result<Variant> {
  const parsed = games[game].parseRules({ ...rules, ...overrides });
  return parsed.ok ? ok(variantOf(game, parsed.value)) : parsed;
}

/** For rules that this game itself has parsed or made. */
export function variantOf(game: GameName, rules: Variant['rules']): Variant {
  return { game, rules } as Variant;
}

/** Stored rules lack the settings that were added since. They are not judged again. */
export function withDefaults(variant: Variant): Variant {
  const { game, rules } = variant;
  const { settings } = games[game];
  if (Object.keys(settings).every((name) => name in rules)) return variant;
  return variantOf(game, { ...defaultsOf(settings), ...rules });
}

/** For caches, and for comparing rules. */
export function variantKey({ game, rules }: Variant): string {
  return game + keyOf(games[game].settings, { ...rules });
}

/** A setting's value as typed, before the game is known. Games may share a setting's name. */
export function settingFromText(name: string, text: string): unknown {
  const candidates = Object.values(games).flatMap(({ settings }) =>
    Object.hasOwn(settings, name) ? [settings[name]!] : [],
  );
  const fitting = candidates.find(({ read, fromText }) => read(fromText(text), name).ok);
  return ((fitting ?? candidates[0])?.fromText ?? jsonOrText)(text);
}

/** Whether the input has the shape of some game's move. */
export function isMove(input: unknown): boolean {
  return GAME_NAMES.some((name) => games[name].isMove(input));
}

export function isSolo({ game, rules }: Variant): boolean {
  return games[game].isSolo?.(rules) ?? false;
}

export function hasSecrets({ game, rules }: Variant): boolean {
  return games[game].hasSecrets?.(rules) ?? false;
}

export function isPlacing({ game, view }: Turn): boolean {
  return games[game].isPlacing?.(view) ?? false;
}

/** What seat 0 sees when it starts. */
export function openingTurn({ game, rules }: Variant): Turn {
  return { game, rules, you: 0, view: games[game].view(games[game].start(rules, 0), 0) } as Turn;
}
