// These describe the types in classes/tasks.ts and classes/kept.ts.
import { z } from 'zod';
import { Variant } from './match-answers.ts';
import { BotMark, NewHandIn } from './work-requests.ts';

export const Task = z.object({
  id: z.string(),
  name: z.string(),
  at: z.number(),
  season: z.int(),
  variant: Variant,
  deadline: z.number().nullable(),
});

export const HandIn = z.object({
  task: z.string(),
  member: z.string(),
  version: z.int(),
  at: z.number().describe("By the server's clock."),
  late: z.boolean(),
  language: NewHandIn.shape.language,
  mark: BotMark.nullable().describe('Of this very version.'),
});

export const HandIns = z.object({ handIns: z.array(HandIn) });

export const ReadHandIn = HandIn.extend({ source: z.string() });

export const LatestHandIn = HandIn.extend({
  earlier: z
    .object({ version: z.int(), points: z.int() })
    .optional()
    .describe('While it has no mark: the last version that got one.'),
});

export const TaskDesk = Task.extend({
  secret: z.string().describe('The fleets of its marks are dealt from this.'),
  handIns: z.array(LatestHandIn),
});

export const Copy = z.object({
  device: z.string(),
  count: z.int(),
  value: z.unknown().optional(),
});

export const Copies = z.object({ copies: z.array(Copy) });

export const Delivered = z.object({ delivered: z.literal(true) });
