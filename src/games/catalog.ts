import type { Game } from '../core/game.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { Seat } from '../core/seat.ts';
import { either, quote } from '../core/words.ts';
import { battleship } from './battleship/game.ts';
import type { BattleshipMove } from './battleship/move.ts';
import { type BattleshipPreset, battleshipPresets } from './battleship/presets.ts';
import type { BattleshipTold, BattleshipView } from './battleship/view.ts';
import { type KaylesMove, type KaylesTold, type KaylesView, kayles } from './kayles/game.ts';
import { type KaylesPreset, kaylesPresets } from './kayles/rules.ts';

/** A game with every one of its settings. */
export type Variant = BattleshipPreset | KaylesPreset;
export type GameName = Variant['game'];
export type Move = BattleshipMove | KaylesMove;
/** A move as it may be written: a single cell may be a bare string. */
export type MoveInput = Move | { readonly fire: string };
export type ToldMove = BattleshipTold | KaylesTold;

export interface BattleshipTurn extends BattleshipPreset {
  readonly you: Seat | null;
  readonly view: BattleshipView;
}

export interface KaylesTurn extends KaylesPreset {
  readonly you: Seat | null;
  readonly view: KaylesView;
}

/** All that a player knows of a position. */
export type Turn = BattleshipTurn | KaylesTurn;

export type AnyGame = Game<Variant['rules'], unknown, Move, Turn['view'], ToldMove>;

export const games: Readonly<Record<GameName, AnyGame>> = { battleship, kayles };

export const presets = { ...battleshipPresets, ...kaylesPresets };
export type PresetName = keyof typeof presets;
export const PRESET_NAMES = Object.keys(presets) as PresetName[];

/** A preset with some of its settings overridden. */
export function chooseVariant(preset: string, overrides: object = {}): Result<Variant> {
  if (!Object.hasOwn(presets, preset)) {
    const detail = `There is no preset ${quote(preset)}. Use ${either(PRESET_NAMES)}.`;
    return refuse('unknown-preset', detail);
  }
  const { game, rules } = presets[preset as PresetName];
  const parsed = games[game].parseRules({ ...rules, ...overrides });
  return parsed.ok ? ok({ game, rules: parsed.value } as Variant) : parsed;
}

export function isSolo({ rules }: Variant): boolean {
  return 'solo' in rules && rules.solo;
}
