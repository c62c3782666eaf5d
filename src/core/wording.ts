// What a game owes in words. The sentences themselves are in the catalogues.
import type { PlainId, Speaker } from '../messages/speaker.ts';
import type { GameTypes } from './game-module.ts';
import type { RefusalValues } from './refusals.ts';
import type { Seat } from './seat.ts';

/** From the API's name for a cell, such as `B7`, to the name on the reader's board. */
export type NameCell = (cell: string) => string;

/** What the reader calls the players and the cells. */
export interface Names {
  player(seat: Seat): string;
  /** The seat that is addressed as "you", if any. */
  readonly you?: Seat | null | undefined;
  readonly cell?: NameCell | undefined;
}

/** The values of a message that has `{who, select, you {…} other {{name} …}}`. */
export function subject(names: Names, seat: Seat): { who: string; name: string } {
  return { who: seat === names.you ? 'you' : 'other', name: names.player(seat) };
}

export interface Finish<T extends GameTypes> {
  readonly winner: Seat;
  readonly rules: T['rules'];
  readonly view: T['view'];
  /** False if a headline names the winner already. */
  readonly saysWhoWon: boolean;
}

/** A game's words for its play, shared by the terminal, the app and the bots' reports. */
export interface Wording<T extends GameTypes> {
  /** One sentence for one move, or for several that one seat made in a row. */
  moves(speaker: Speaker, moves: readonly T['told'][], rules: T['rules'], names: Names): string;
  finish(speaker: Speaker, finish: Finish<T>, names: Names): string;
}

type Item<Value> = Value extends readonly (infer Each)[] ? Each : Value;

export interface SettingWords<Value = string> {
  readonly label: PlainId;
  /** For a list of settings, if the label is too long for one. */
  readonly shortLabel?: PlainId;
  readonly placeholder?: PlainId;
  /** An option that is a number needs no words. */
  option?(value: Extract<Item<Value>, string>): PlainId;
  /** What to tell a person at a form, where the kind of field does not say enough. */
  advise?(speaker: Speaker, flaw: RefusalValues['invalid-setting']): string | undefined;
}

/** A game's words for its rules. Its module does not hold them, so a page can do without. */
export interface RulesWording<Rules> {
  /** Plain sentences that cover every setting. */
  explain(speaker: Speaker, rules: Rules): string[];
  readonly settings: { readonly [Name in keyof Rules]: SettingWords<Rules[Name]> };
}
