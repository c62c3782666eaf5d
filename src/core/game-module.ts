import type { Game } from './game.ts';
import type { JsonSchema } from './json-schema.ts';
import type { Random } from './random.ts';
import type { Settings } from './settings.ts';
import type { Wording } from './wording.ts';

/** The types of one game. `told` is a past move as a viewer may know it. */
export interface GameTypes {
  rules: object;
  state: unknown;
  move: unknown;
  view: unknown;
  told: unknown;
  /** Why a game ends by its own rules. */
  reason: string;
  preset: string;
}

export interface Schemas {
  /** Each form that a move may take, with an example as it is written in an error. */
  readonly moves: readonly { readonly schema: JsonSchema; readonly example: string }[];
  readonly view: JsonSchema;
  /** Each form that the `move` of a past move may take, and the optional fields beside it. */
  readonly toldMoves: readonly JsonSchema[];
  readonly toldFields?: Readonly<Record<string, JsonSchema>>;
  /** Shapes that the others refer to with `named`. */
  readonly named?: Readonly<Record<string, JsonSchema>>;
}

/** Assumptions about people, from which a tournament forecasts its length. */
export interface Estimates<Rules> {
  /** By both players together. */
  moves(rules: Rules): number;
  readonly secondsToPlace?: number;
  /** Whether whoever starts can force a win. Without this, the computer's analysis decides. */
  starterWins?(rules: Rules): boolean;
}

/** All that the library knows of one game: its rules, and what other layers ask about them. */
export interface GameModule<T extends GameTypes>
  extends Game<T['rules'], T['state'], T['move'], T['view'], T['told'], T['reason']> {
  readonly settings: Settings<T['rules']>;
  /** The first is the usual way to play. Their names are unique among all games. */
  readonly presets: Readonly<Record<T['preset'], T['rules']>>;
  readonly reasons: readonly T['reason'][];
  /** Whether the input has the shape of a move, be it legal or not. */
  isMove(input: unknown): boolean;
  readonly schemas: Schemas;
  readonly wording: Wording<T>;
  readonly estimates: Estimates<T['rules']>;
  /** Whether only seat 0 plays, against a position that seat 1 sets up. */
  isSolo?(rules: T['rules']): boolean;
  /** Whether one player sees something that the other must not. */
  hasSecrets?(rules: T['rules']): boolean;
  isPlacing?(view: T['view']): boolean;
  /** The names that people typed into the rules, which the host can find and blank. */
  readonly typedNames?: {
    in(rules: T['rules']): string[];
    without(names: readonly string[], rules: T['rules']): T['rules'];
  };
  /** A random opening position, for tournaments with `brokenRows`. */
  breakRow?(rules: T['rules'], random: Random): T['rules'];
  /** The number that an organiser may set for each pairing, and the overrides that set it. */
  readonly resize?: {
    readonly setting: string;
    to(size: number, rules: T['rules']): Partial<T['rules']>;
  };
}
