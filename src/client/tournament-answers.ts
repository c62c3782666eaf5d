// `Tournament` describes an answer in the OpenAPI document; the library's type is the source.
import { z } from 'zod';
import { FORMATS, ORDERS, PACES } from '../tournament/log.ts';
import { BRACKETS, OUTCOMES } from '../tournament/pairing.ts';
import { STATES } from '../tournament/state.ts';
import { Level } from './fields.ts';
import { Variant } from './match-answers.ts';

const OptionalId = z.string().nullable();

const Pairing = z
  .object({
    id: z.string(),
    bracket: z.enum(BRACKETS),
    round: z.int(),
    entrants: z.array(OptionalId).length(2).describe('By seat. Null if empty or not yet known.'),
    bye: z.boolean().describe('The second side will stay empty.'),
    matches: z.array(z.string()),
    live: OptionalId.describe('The match being played.'),
    ready: z.boolean().describe('Both players are known and free, and no game has begun.'),
    score: z.array(z.int()).length(2),
    outcome: z.enum(OUTCOMES).nullable(),
    winner: OptionalId,
    next: z.object({ winner: OptionalId, loser: OptionalId }),
  })
  .meta({ id: 'Pairing' });

const Next = z.object({
  step: z.enum(['start', 'play', 'pairing', 'opponent', 'round', 'nothing']),
  pairing: z.string().optional(),
  opponent: z.string().optional(),
  match: z.string().optional(),
  from: z.string().optional().describe('The pairing that the opponent will come from.'),
});

export const Tournament = z
  .object({
    id: z.string(),
    name: z.string(),
    ...Variant.shape,
    format: z.enum(FORMATS),
    bestOf: z.int(),
    pace: z.enum(PACES),
    order: z.enum(ORDERS),
    seeded: z.boolean(),
    rounds: z.int().nullable(),
    brokenRows: z.boolean(),
    secondsPerMove: z.number().nullable(),
    noShowSeconds: z.number().nullable(),
    revision: z.int(),
    state: z.enum(STATES),
    joining: z.boolean(),
    entrants: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        computer: Level.optional(),
        lot: z.int().optional(),
        out: z.enum(['withdrawn', 'absent']).optional(),
      }),
    ),
    pairings: z.array(Pairing).describe('Those whose entrants are known.'),
    upcoming: z.array(Pairing).describe('The rest of the bracket.'),
    standings: z.array(
      z.object({
        entrant: z.string(),
        rank: z.int(),
        wins: z.int(),
        losses: z.int(),
        tieBreaks: z.record(z.string(), z.number()).describe('In the order in which they apply.'),
      }),
    ),
    winner: OptionalId,
    runnerUp: OptionalId,
    you: z
      .union([
        z.object({ role: z.literal('organiser') }),
        z.object({ role: z.literal('entrant'), entrant: z.string(), next: Next }),
      ])
      .nullable(),
  })
  .meta({ id: 'Tournament' });

/**
 * A computer has no token. Nor can the desk show one that it did not make: that of someone who
 * joined by link, or one from before `regatta desk`. Reissuing gives such an entrant a card.
 */
export const Card = z.object({ id: z.string(), name: z.string(), token: z.string().optional() });
export type Card = z.infer<typeof Card>;

export const Cards = z.object({
  entrants: z.array(Card),
  invite: z.string().optional().describe('For the join link, /t/{id}#invite=…'),
});
export type Cards = z.infer<typeof Cards>;

export const CreatedTournament = z.object({
  id: z.string(),
  organiserToken: z.string(),
  ...Cards.shape,
});
export type CreatedTournament = z.infer<typeof CreatedTournament>;

export const Entered = z.object({ entrant: z.string(), token: z.string() });
export type Entered = z.infer<typeof Entered>;

export const HoldUp = z.object({
  entrant: z.string(),
  pairing: z.string(),
  match: z.string(),
  waitedMs: z.number().describe('Since the move became theirs.'),
  remainingMs: z.number().nullable().describe('Null if no limit applies.'),
  moved: z.boolean().describe('False until their first move in this match.'),
});
export type HoldUp = z.infer<typeof HoldUp>;

/** It changes with every move, while the tournament's revision does not: ask for it again. */
export const DeskView = z.object({
  holdUps: z.array(HoldUp).describe('The people who owe a move, the longest wait first.'),
  correctable: z.array(z.string()).describe('The pairings whose result can still be corrected.'),
  canAdd: z.boolean().describe('Whether there is a place for one more entrant.'),
});
export type DeskView = z.infer<typeof DeskView>;
