import type { Game, GameStatus, Played } from '../../core/game.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { other, type Seat } from '../../core/seat.ts';
import { isRecord } from '../../core/settings.ts';
import { isCleared, knock, type Row, rowOf } from './row.ts';
import { type KaylesRules, parseRules } from './rules.ts';

export interface KaylesState {
  readonly rules: KaylesRules;
  readonly row: Row;
  readonly turn: Seat;
}

export interface KaylesMove {
  readonly knock: readonly number[];
}

export interface KaylesView {
  /** `!` stands and `x` is down. */
  readonly row: string;
}

export type KaylesTold = Played<KaylesMove>;

export function isMove(input: unknown): input is KaylesMove {
  const pins = isRecord(input) && Object.keys(input).length === 1 ? input.knock : undefined;
  return Array.isArray(pins) && pins.every(Number.isInteger);
}

function parseMove(input: unknown): Result<KaylesMove> {
  return isMove(input)
    ? ok({ knock: input.knock.toSorted((a, b) => a - b) })
    : refuse('not-a-move', 'A Kayles move is {"knock": [3]} or {"knock": [3, 4]}.');
}

function status({ rules, row, turn }: KaylesState): GameStatus<'last-pin'> {
  if (!isCleared(row)) return { state: 'playing', toMove: [turn] };
  return {
    state: 'over',
    winner: rules.lastPin === 'wins' ? other(turn) : turn,
    reason: 'last-pin',
  };
}

function play(state: KaylesState, seat: Seat, move: KaylesMove): Result<KaylesState> {
  if (isCleared(state.row)) return refuse('match-over', 'The game is over.');
  if (seat !== state.turn) return refuse('out-of-turn', 'It is not your turn.');
  const row = knock(state.row, move.knock);
  return row.ok ? ok({ rules: state.rules, row: row.value, turn: other(seat) }) : row;
}

export const kayles: Game<
  KaylesRules,
  KaylesState,
  KaylesMove,
  KaylesView,
  KaylesTold,
  'last-pin'
> = {
  parseRules,
  parseMove,
  start: (rules, first) => ({ rules, row: rowOf(rules.pins, rules.down), turn: first }),
  play,
  status,
  view: ({ row }) => ({ row }),
  retell: (moves) => moves.map(({ seat, move }) => ({ seat, move: { knock: move.knock } })),
};
