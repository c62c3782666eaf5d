import { z } from 'zod';
import { either } from '../core/words.ts';
import { games, isMove } from '../games/catalog.ts';
import { FAULTS } from '../match/log.ts';
import { ALL_LABELS } from '../messages/labels.ts';
import {
  Level,
  Name,
  OwnToken,
  QueryCount,
  QueryWait,
  RuleOverrides,
  SecondsPerMove,
} from './fields.ts';

export const Labels = z
  .enum(ALL_LABELS, `must be ${either(ALL_LABELS)}`)
  .describe('Fixes how the app names cells for everyone. Moves and views always say B7.');

const NewPlayer = z
  .strictObject({
    name: Name.optional(),
    computer: Level.optional(),
    invite: z.literal(true).optional(),
  })
  .refine(({ name, computer, invite }) => (invite ? !computer : (name ?? computer) !== undefined), {
    error: 'must be { "name": … }, { "computer": LEVEL } or { "invite": true }',
    params: { malformed: true },
  });

type NewPlayer = z.infer<typeof NewPlayer>;

const TWO_PLAYERS = 'must be a list of two players';

export const NewMatch = z
  .strictObject({
    preset: z.string(),
    rules: RuleOverrides.optional(),
    players: z
      .array(NewPlayer, TWO_PLAYERS)
      .length(2, TWO_PLAYERS)
      .pipe(z.custom<[NewPlayer, NewPlayer]>()),
    first: z.literal([0, 1, 'random'], 'must be 0, 1 or "random"').optional(),
    rewind: z.boolean().optional(),
    secondsPerMove: SecondsPerMove.nullish(),
    labels: Labels.nullish(),
  })
  .meta({ examples: [{ preset: 'classic', players: [{ name: 'You' }, { computer: 'hard' }] }] });
export type NewMatch = Omit<z.infer<typeof NewMatch>, 'rules'> & { rules?: object | undefined };

export const Join = z.strictObject({ invite: z.string(), name: Name, token: OwnToken.optional() });
export type Join = z.infer<typeof Join>;

const Revision = z
  .int()
  .min(0, 'must not be negative')
  .describe('The revision last seen. Naming it makes the request safe to send again.');

const MOVE_FORMS = Object.values(games).flatMap(({ schemas }) => schemas.moves);

/** Only the shape is checked here, which tells 400 from 422. The match's game reads the move. */
export const Move = z
  .unknown()
  .refine(isMove, {
    error: `must be ${either(MOVE_FORMS.map(({ example }) => example))}`,
    params: { malformed: true },
  })
  .meta({ anyOf: MOVE_FORMS.map(({ schema }) => ({ ...schema, additionalProperties: false })) });

export const MoveRequest = z.strictObject({ move: Move, revision: Revision.optional() });

export const RewindRequest = z.strictObject({ ply: z.int(), revision: Revision.optional() });

export const ResignRequest = z
  .strictObject({
    fault: z
      .enum(FAULTS, `must be ${either(FAULTS)}`)
      .optional()
      .describe('What a bot did wrong, for the record.'),
  })
  .nullish();

export const MatchQuery = z.strictObject({
  at: QueryCount.optional().describe('Show the match as it was after this many moves.'),
  after: QueryCount.optional().describe('Wait until the revision is higher than this.'),
  wait: QueryWait.optional(),
});
export type MatchQuery = z.infer<typeof MatchQuery>;

export const EndingQuery = z.strictObject({
  revision: QueryCount.describe('A revision at which the match was over.'),
});

export const TurnsQuery = z.strictObject({ wait: QueryWait.optional() });
