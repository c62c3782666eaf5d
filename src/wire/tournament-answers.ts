// `Tournament` describes an answer in the OpenAPI document; the library's type is the source.

import { z } from 'zod';
import { FAULTS } from '../match/log.ts';
import { FORMATS, ORDERS, PACES } from '../tournament/log.ts';
import { BRACKETS, CAUSES, OUTCOMES } from '../tournament/pairing.ts';
import { STATES } from '../tournament/state.ts';
import { CUT_CAUSES } from '../tournament/view.ts';
import { Level } from './fields.ts';
import { Variant } from './match-answers.ts';
import { Labels } from './match-requests.ts';

const OptionalId = z.string().nullable();
const Flag = z.literal(true).optional();
const Label = z.string().describe('The name, with a number if another entrant had it first.');
const Results = z.object({ entrant: z.string(), wins: z.int(), losses: z.int() });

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
    cause: z.enum(CAUSES).optional().describe('What decided it, if neither play nor an award did.'),
    corrected: Flag,
    reopened: Flag.describe('Its result was taken back, and it has no new one yet.'),
    faults: z
      .array(z.object({ match: z.string(), entrant: z.string(), fault: z.enum(FAULTS) }))
      .optional()
      .describe('The games that a bot lost by failing.'),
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
    durationSeconds: z.int().nullable(),
    brokenRows: z.boolean(),
    secondsPerMove: z.number().nullable(),
    noShowSeconds: z.number().nullable(),
    labels: Labels.optional(),
    class: z.string().optional().describe('The class that it belongs to.'),
    rulebook: z.int().describe('Which rules of pairing and ranking it follows.'),
    revision: z.int(),
    state: z.enum(STATES),
    joining: z.boolean(),
    remainingMs: z.number().nullable().describe('Timed: until the bell.'),
    roundsCut: z
      .object({ from: z.int(), cause: z.enum(CUT_CAUSES) })
      .nullable()
      .describe('Swiss: the rounds that there were to be, if fewer are played.'),
    previous: OptionalId.describe('The tournament that this one runs again.'),
    successor: OptionalId.describe('The tournament that runs this one again.'),
    entrants: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        label: Label,
        computer: Level.optional(),
        lot: z.int().optional(),
        out: z.enum(['withdrawn', 'absent']).optional(),
        steppedOut: Flag,
      }),
    ),
    pairings: z.array(Pairing).describe('Those whose entrants are known.'),
    omitted: z.int().describe('How many earlier pairings are left out. See ?pairings=all.'),
    upcoming: z.array(Pairing).describe('The rest of the bracket.'),
    standings: z.array(
      Results.extend({
        rank: z.int(),
        tieBreaks: z.record(z.string(), z.number()).describe('In the order in which they apply.'),
      }),
    ),
    unplaced: z.array(Results).describe('Those who have earned no place.'),
    winner: OptionalId,
    runnerUp: OptionalId,
    decidedBy: OptionalId.describe('The tie-break that put the winner first.'),
    you: z
      .union([
        z.object({ role: z.literal('organiser') }),
        z.object({
          role: z.literal('entrant'),
          entrant: z.string(),
          next: Next,
          bye: Flag.describe('They sit out this Swiss round.'),
          canStepOut: Flag,
          canComeBack: Flag,
          carriedOver: Flag.describe('Their token holds a place in the successor.'),
        }),
      ])
      .nullable(),
  })
  .meta({ id: 'Tournament' });

/**
 * A computer has no token. Nor can the desk show one that it did not make: that of someone who
 * joined by link, or one from before `regatta desk`. Reissuing gives such an entrant a card.
 */
export const Card = z.object({
  id: z.string(),
  name: z.string(),
  label: Label,
  token: z.string().optional(),
});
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

export const Entered = z.object({ entrant: z.string(), token: z.string(), label: Label });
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
  replayable: z.array(z.string()).describe('Those of them that can be played after all.'),
  reinstatable: z.array(z.string()).describe('The withdrawn and absent who can be brought back.'),
  checkedIn: z
    .array(z.string())
    .describe('The entrants who opened their link before the start, or at all in a timed event.'),
  away: z.array(z.string()).describe('Timed: those who are not paired until they open their link.'),
  canAdd: z.boolean().describe('Whether there is a place for one more entrant.'),
});
export type DeskView = z.infer<typeof DeskView>;
