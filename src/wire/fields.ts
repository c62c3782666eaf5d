// Schemas that several routes share. A message completes a sentence that begins with the field.
import { z } from 'zod';
import { cleanName, NAME_RULES, readName } from '../core/names.ts';
import { either, MAX_NAME_LENGTH } from '../core/words.ts';
import { LEVELS } from '../match/log.ts';
import {
  MAX_SECONDS_PER_MOVE,
  MAX_TOKEN_LENGTH,
  MAX_WAIT_SECONDS,
  MIN_TOKEN_LENGTH,
} from './limits.ts';

export const Name = z
  .string()
  .superRefine((text, context) => {
    const name = readName(text);
    if (name.ok) return;
    const { cause } = name.values;
    context.addIssue({ code: 'custom', message: NAME_RULES[cause], params: { cause } });
  })
  .overwrite(cleanName)
  .meta({ minLength: 1, maxLength: MAX_NAME_LENGTH });

export const Level = z.enum(LEVELS, `must be ${either(LEVELS)}`);

export const Seat = z.literal([0, 1]);

export const OwnToken = z
  .string()
  .min(MIN_TOKEN_LENGTH, `must have at least ${MIN_TOKEN_LENGTH} characters`)
  .max(MAX_TOKEN_LENGTH, `must have at most ${MAX_TOKEN_LENGTH} characters`)
  .regex(/^[!-~]*$/, 'must be printable ASCII without spaces')
  .describe('A random token of your own making. With one, the request is safe to send again.');

export const RuleOverrides = z
  .record(z.string(), z.unknown())
  .describe("Settings that override the preset's.");

export const SecondsPerMove = z
  .number()
  .positive('must be more than 0')
  .max(MAX_SECONDS_PER_MOVE, `must be at most ${MAX_SECONDS_PER_MOVE} (a week)`);

export const IdParams = z.object({ id: z.string() });

/** Query strings carry only text, and `Number('')` is 0, so the digits are checked first. */
export const QueryCount = z
  .string()
  .regex(/^\d{1,15}$/, 'must be a whole number')
  .transform(Number);

export const QueryWait = z
  .string()
  .regex(/^\d+(\.\d+)?$/, 'must be a number of seconds')
  .transform(Number)
  .refine((wait) => wait <= MAX_WAIT_SECONDS, `must be at most ${MAX_WAIT_SECONDS} seconds`)
  .describe(`Seconds to wait for a change, up to ${MAX_WAIT_SECONDS}.`);

export const Problem = z
  .object({
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs.'),
    detail: z.string().describe('For people.'),
    values: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('What the detail is about, for a client that words the refusal itself.'),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;
