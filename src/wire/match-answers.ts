// These schemas describe answers in the OpenAPI document; the library's types are the source.

import { z } from 'zod';
import { anyOf, type JsonSchema } from '../core/json-schema.ts';
import { schemaOf } from '../core/settings.ts';
import { GAME_NAMES, games } from '../games/catalog.ts';
import { FAULTS, REASONS, RULINGS } from '../match/log.ts';
import type { MatchView } from '../match/view.ts';
import { Level, Seat } from './fields.ts';
import { Labels } from './match-requests.ts';

const modules = Object.values(games);

/** A game describes its own shapes, in plain JSON Schema. */
function described(schema: JsonSchema): z.ZodUnknown {
  return z.unknown().meta(schema);
}

for (const { schemas } of modules) {
  for (const [id, schema] of Object.entries(schemas.named ?? {})) described({ id, ...schema });
}

const Rules = described({
  id: 'Rules',
  ...anyOf(...modules.map(({ settings }) => schemaOf(settings))),
});

export const Variant = z.object({ game: z.enum(GAME_NAMES), rules: Rules });

const View = described(anyOf(...modules.map(({ schemas }) => schemas.view)));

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
    labels: Labels.optional(),
    class: z.string().optional().describe('The class that it belongs to.'),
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
        ruling: z
          .object({ kind: z.enum(RULINGS), winner: Seat.nullable() })
          .optional()
          .describe('What the tournament made of the match, and who has the pairing.'),
        mayGoOn: z
          .literal(true)
          .optional()
          .describe('A ruling stopped it, and undoing that lets it go on.'),
      })
      .nullable(),
    status: z.union([
      z.object({ state: z.literal('waiting') }),
      z.object({ state: z.literal('playing'), toMove: z.array(Seat) }),
      z.object({
        state: z.literal('over'),
        winner: Seat.nullable(),
        reason: z.enum(REASONS),
        fault: z.enum(FAULTS).optional().describe("The bot's fault for which the loser resigned."),
      }),
    ]),
    rematchOfferedBy: Seat.nullable(),
    next: z.string().nullable().describe('The id of the rematch.'),
    view: View,
  })
  .meta({ id: 'Match' });

const toldFields = modules.flatMap(({ schemas }) => Object.entries(schemas.toldFields ?? {}));

export const PastMoves = z.object({
  moves: z.array(
    z.object({
      ply: z.int(),
      seat: Seat,
      move: described(anyOf(...modules.flatMap(({ schemas }) => schemas.toldMoves))),
      ...Object.fromEntries(toldFields.map(([name, each]) => [name, described(each).optional()])),
    }),
  ),
});

export const PastEnding = PastMoves.extend({ match: Match });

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
