// Requests about a class's tasks, and about what its members keep.
import { z } from 'zod';
import { MAX_COPIES } from '../classes/limits.ts';
import { MARK_FAULTS } from '../classes/tasks.ts';
import { BOT_LANGUAGES } from '../kit/source.ts';
import { Key } from './class-requests.ts';
import { Level, Name, QueryCount, RuleOverrides } from './fields.ts';

const LAST_DEADLINE = Date.UTC(9999, 0);

const Deadline = z
  .int()
  .min(0)
  .max(LAST_DEADLINE)
  .nullable()
  .describe('Milliseconds since 1970. A later hand-in is taken, and is called late.');

export const TaskChanges = z.strictObject({ name: Name, deadline: Deadline }).partial();
export type TaskChanges = z.infer<typeof TaskChanges>;

export const NewTask = TaskChanges.extend({
  name: Name,
  preset: z.string().optional().describe('By default, "classic".'),
  rules: RuleOverrides.optional(),
  key: Key,
});
export type NewTask = Omit<z.infer<typeof NewTask>, 'rules'> & { rules?: object | undefined };

export const NewHandIn = z.strictObject({
  language: z.enum(BOT_LANGUAGES),
  source: z.string().regex(/\S/, 'is empty'),
});
export type NewHandIn = z.infer<typeof NewHandIn>;

const Count = z.int().min(0).max(1e9);
const Points = z.int().min(0).max(100);

export const BotMark = z.strictObject({
  points: Points,
  pointsInterval: z.tuple([Points, Points]),
  measure: z.enum(['shots', 'positions']),
  mean: z.number(),
  interval: z.tuple([z.number(), z.number()]),
  band: z.string().max(40),
  games: Count,
  faults: Count.describe('The games that a fault ended.'),
  fault: z.enum(MARK_FAULTS).optional().describe("The first one's kind."),
});

export const Progress = z.strictObject({
  reviewed: Count,
  shotsLost: z.number().min(-1e6).max(1e6).nullable(),
  levels: z.array(z.strictObject({ level: Level, won: Count, lost: Count })).max(20),
});

const KeptName = z.string().regex(/^[a-z0-9.-]{1,40}$/, 'must be 1 to 40 of a-z, 0-9, . and -');
const Stamp = z.strictObject({ device: z.string().regex(/^[a-z0-9]{1,40}$/), count: Count });

/** What a parcel holds. */
export const NewCopy = Stamp.extend({
  name: KeptName,
  replaces: z.array(Stamp).max(MAX_COPIES),
  value: z.unknown().refine((value) => value !== undefined),
  progress: Progress.optional(),
});

export const Parcel = z.strictObject({ sealed: z.string() });

export const KeptQuery = z.strictObject({
  known: z
    .string()
    .optional()
    .describe('The copies that you have, as `device.count,device.count`.'),
});

/** Every part of a path under a class. */
export const PathParts = {
  id: z.string(),
  member: z.string(),
  event: z.string(),
  task: z.string(),
  version: QueryCount,
  name: KeptName,
};
