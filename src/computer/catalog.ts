import { isRecord } from '../core/settings.ts';
import { either, quote } from '../core/words.ts';
import type { GameName, ToldMove, Turn } from '../games/catalog.ts';
import { battleship } from './battleship/computer.ts';
import type { GameComputer } from './game-computer.ts';
import { kayles } from './kayles/computer.ts';

const computers = { battleship, kayles } satisfies Record<GameName, unknown>;

type Computer = (typeof computers)[GameName];
export type Analysis = ReturnType<Computer['analyse']>;
export type Review = ReturnType<Computer['review']> extends Generator<number, infer R> ? R : never;
export type Advice = ReturnType<Computer['coach']> extends Generator<infer A> ? A : never;

/** Callers without types get a sentence for the usual slips, such as passing the view alone. */
export function computerFor(turn: Turn): GameComputer<Turn, ToldMove, Analysis, Review, Advice> {
  if (!isRecord(turn) || !isRecord(turn.rules) || !isRecord(turn.view)) {
    throw new Error('A turn is { game, rules, you, view }, as in a match from the API.');
  }
  if (!Object.hasOwn(computers, turn.game)) {
    throw new Error(`There is no game ${quote(turn.game)}. Use ${either(Object.keys(computers))}.`);
  }
  return computers[turn.game];
}
