import { z } from 'zod';
import { either } from '../core/words.ts';
import { MAX_ENTRANTS } from '../tournament/limits.ts';
import { FORMATS, ORDERS, PACES } from '../tournament/log.ts';
import { Level, Name, QueryCount, QueryWait, RuleOverrides, SecondsPerMove } from './fields.ts';
import { MAX_TOKEN_LENGTH } from './limits.ts';
import { Join, Labels } from './match-requests.ts';

function choice<const T extends readonly string[]>(choices: T): z.ZodEnum<{ [K in T[number]]: K }> {
  return z.enum(choices, `must be ${either(choices)}`);
}

const ENTRANT_FIELDS = { name: Name.optional(), computer: Level.optional() };
const NEEDS_NAME = {
  error: 'must be { "name": … } or { "computer": LEVEL }',
  params: { malformed: true },
};

function isNamed({ name, computer }: { name?: string; computer?: string }): boolean {
  return (name ?? computer) !== undefined;
}

export const NewEntrant = z.strictObject(ENTRANT_FIELDS).refine(isNamed, NEEDS_NAME);
export type NewEntrant = z.infer<typeof NewEntrant>;

export const Addition = z
  .strictObject({
    ...ENTRANT_FIELDS,
    key: z
      .string()
      .min(1, 'must not be empty')
      .max(MAX_TOKEN_LENGTH, `must have at most ${MAX_TOKEN_LENGTH} characters`)
      .optional()
      .describe('Any text of your own. A second request with the same key adds nobody.'),
  })
  .refine(isNamed, NEEDS_NAME);
export type Addition = z.infer<typeof Addition>;

export const JoinTournament = Join.extend({
  unique: z.boolean().optional().describe('Refuse a name that another entrant has: name-taken.'),
});
export type JoinTournament = z.infer<typeof JoinTournament>;

export const NewTournament = z
  .strictObject({
    name: Name,
    preset: z.string(),
    rules: RuleOverrides.optional(),
    format: choice(FORMATS).optional(),
    bestOf: z.int().optional().describe('Odd, up to 99.'),
    pace: choice(PACES).optional().describe('With manual, the organiser starts each pairing.'),
    order: choice(ORDERS).optional(),
    seeded: z.boolean().optional().describe('Single elimination with all byes in round one.'),
    rounds: z.int().nullish().describe('Swiss only. At most half the entrants, rounded up.'),
    durationSeconds: z.int().nullish().describe('Timed only, and needed there: until the bell.'),
    brokenRows: z.boolean().optional().describe('Kayles: a random broken row for each pairing.'),
    secondsPerMove: SecondsPerMove.nullish(),
    noShowSeconds: SecondsPerMove.nullish().describe(
      "The limit for a player's first move: 180 by default, and none (null) at manual pace.",
    ),
    labels: Labels.nullish(),
    entrants: z.array(NewEntrant).optional(),
    count: z
      .int()
      .min(0, 'must not be negative')
      .max(MAX_ENTRANTS, `must be at most ${MAX_ENTRANTS}`)
      .optional()
      .describe('Adds this many entrants, named player0, player1 and so on.'),
    joining: z.boolean().optional().describe('Makes an invite with which anyone can join.'),
  })
  .meta({
    examples: [{ name: 'Cup', preset: 'quick', entrants: [{ name: 'You' }, { computer: 'hard' }] }],
  });
export type NewTournament = Omit<z.infer<typeof NewTournament>, 'rules'> & {
  rules?: object | undefined;
};

const CarriedEntrant = z.strictObject({
  entrant: z
    .string()
    .describe("An entrant's id in the finished tournament. Their token carries over."),
  name: Name.optional(),
});

export const RunAgain = z
  .strictObject({
    ...NewTournament.shape,
    entrants: z
      .array(z.union([CarriedEntrant, NewEntrant]))
      .describe('By default, all who were not withdrawn.'),
  })
  .partial();
export type RunAgain = Omit<z.infer<typeof RunAgain>, 'rules'> & { rules?: object | undefined };

export const TournamentQuery = z.strictObject({
  after: QueryCount.optional().describe('Wait until the revision is higher than this.'),
  wait: QueryWait.optional(),
  pairings: choice(['all']).optional().describe('Also those that a very long event leaves out.'),
});
export type TournamentQuery = z.infer<typeof TournamentQuery>;

export const PairingParams = z.object({ id: z.string(), pairing: z.string() });

export const PairingStart = z.strictObject({ rules: RuleOverrides.optional() }).nullish();

export const Joining = z.strictObject({ open: z.boolean() });

export const OfEntrant = z.strictObject({ entrant: z.string() });

export const Renaming = OfEntrant.extend({ name: Name });

export const OfPairing = z.strictObject({ pairing: z.string() });

export const Ruling = OfPairing.extend({
  winner: z.string().describe("An entrant's id."),
});

export const ResultsQuery = z.strictObject({
  table: choice(['standings', 'pairings']).optional(),
  separator: choice(['comma', 'semicolon'])
    .optional()
    .describe('Excel expects semicolons wherever the decimal mark is a comma.'),
});
export type ResultsQuery = z.infer<typeof ResultsQuery>;
