// These schemas describe answers in the OpenAPI document; the library's types are the source.
import { z } from 'zod';
import { DIRECTIONS } from '../games/battleship/ship.ts';
import { REASONS } from '../match/log.ts';
import type { MatchView } from '../match/view.ts';
import { Level, Seat } from './fields.ts';

const Cell = z.string().meta({ examples: ['B7'] });

const Rules = z
  .union([
    z.object({
      rows: z.int(),
      columns: z.int(),
      fleet: z.array(z.object({ name: z.string(), size: z.int() })),
      directions: z.array(z.enum(DIRECTIONS)),
      touching: z.enum(['allowed', 'corners', 'never']),
      sinks: z.enum(['all-cells', 'first-hit']),
      shots: z.union([z.int(), z.literal('per-ship-afloat')]),
      again: z.enum(['never', 'on-hit']),
      repeats: z.enum(['refused', 'waste-turn']),
      onHit: z.enum(['nothing', 'name']),
      onSink: z.enum(['name', 'cells']),
      openBoards: z.boolean(),
      solo: z.boolean(),
    }),
    z.object({ pins: z.int(), down: z.array(z.int()), lastPin: z.enum(['wins', 'loses']) }),
  ])
  .meta({ id: 'Rules' });

export const Variant = z.object({ game: z.enum(['battleship', 'kayles']), rules: Rules });

const Shot = z
  .object({
    cell: Cell,
    result: z.enum(['miss', 'hit', 'sunk', 'repeat']),
    ship: z.string().optional(),
    cells: z.array(Cell).optional(),
  })
  .meta({ id: 'Shot' });

const Board = z.object({
  ships: z
    .array(z.object({ name: z.string(), cells: z.array(Cell) }))
    .nullable()
    .describe('Null while hidden or not yet placed.'),
  shots: z.array(Shot),
});

const View = z.union([
  z.object({
    phase: z.enum(['placing', 'firing']),
    volley: z.int().describe('How many cells the seat to move must name.'),
    boards: z.array(Board).length(2).describe("Each seat's waters, and the shots that they took."),
  }),
  z.object({ row: z.string().describe('! stands and x is down.') }),
]);

export const Match = z
  .object({
    id: z.string(),
    ...Variant.shape,
    players: z
      .array(
        z.object({ name: z.string(), computer: Level.optional(), invited: z.boolean().optional() }),
      )
      .length(2),
    you: Seat.nullable().describe('Null for a spectator.'),
    revision: z.int().describe('Entries in the log. It only grows.'),
    ply: z.int().describe('Moves played up to this position.'),
    plies: z.int().describe('Moves in the whole line.'),
    first: Seat,
    rewind: z.boolean(),
    clock: z
      .object({
        secondsPerMove: z.number(),
        remainingMs: z.number(),
        paused: z.boolean(),
        running: z.boolean(),
      })
      .nullable(),
    tournament: z
      .object({
        id: z.string(),
        pairing: z.string(),
        paused: z.boolean(),
        noShowMs: z.number().nullable(),
      })
      .nullable(),
    status: z.union([
      z.object({ state: z.literal('waiting') }),
      z.object({ state: z.literal('playing'), toMove: z.array(Seat) }),
      z.object({ state: z.literal('over'), winner: Seat.nullable(), reason: z.enum(REASONS) }),
    ]),
    rematchOfferedBy: Seat.nullable(),
    next: z.string().nullable().describe('The id of the rematch.'),
    view: View,
  })
  .meta({ id: 'Match' });

export const PastMoves = z.object({
  moves: z.array(
    z.object({
      ply: z.int(),
      seat: Seat,
      move: z.union([
        z.object({ place: z.array(z.array(Cell).length(2)).nullable() }),
        z.object({ fire: z.array(Cell) }),
        z.object({ knock: z.array(z.int()) }),
      ]),
      shots: z.array(Shot).optional(),
    }),
  ),
});

const SeatKey = z.object({ token: z.string().optional(), invite: z.string().optional() });

export const CreatedMatch = z.object({ id: z.string(), seats: z.tuple([SeatKey, SeatKey]) });
export type CreatedMatch = z.infer<typeof CreatedMatch>;

export const Joined = z.object({ seat: Seat, token: z.string() });
export type Joined = z.infer<typeof Joined>;

export const Turns = z.object({ turns: z.array(Match), done: z.boolean() });
export interface Turns {
  readonly turns: readonly MatchView[];
  /** True once the token's match, or its whole tournament, is over. */
  readonly done: boolean;
}
