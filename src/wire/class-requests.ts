import { z } from 'zod';
import { MAX_LESSON_MINUTES } from '../classes/limits.ts';
import { Level, Name, QueryCount } from './fields.ts';
import { MAX_TOKEN_LENGTH } from './limits.ts';
import { Labels } from './match-requests.ts';
import { NewTournament, ResultsQuery } from './tournament-requests.ts';

const Text = z.string().max(MAX_TOKEN_LENGTH, `must have at most ${MAX_TOKEN_LENGTH} characters`);
const Code = Text.describe('Six characters, in any case.');
const Members = z.array(z.strictObject({ name: Name }));
export const Key = Text.optional().describe(
  'Any text of your own. A second request with it adds nothing.',
);

export const ClassSettings = z
  .strictObject({
    name: Name,
    language: z
      .string()
      .regex(/^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$/, 'must be a language tag, such as "es"')
      .nullable(),
    labels: Labels.nullable(),
    hints: z.boolean(),
    challenges: z.boolean().describe('Members may challenge each other between events.'),
    preset: Text.nullable().describe("The rules of challenges; null for the latest event's."),
    newcomers: z.boolean().describe('Whoever has the code may add their own name.'),
    hideLowerHalf: z.boolean().describe("Of the season's table, from all but the teacher."),
  })
  .partial();
export type ClassSettings = z.infer<typeof ClassSettings>;

export const NewClass = ClassSettings.extend({ name: Name, members: Members.optional() }).meta({
  examples: [{ name: '7B', members: [{ name: 'Ada' }, { name: 'Kim' }] }],
});
export type NewClass = z.infer<typeof NewClass>;

export const NewMembers = z.strictObject({ members: Members, key: Key });
export type NewMembers = z.infer<typeof NewMembers>;

export const NewName = z.strictObject({ name: Name });

export const Lesson = z.strictObject({
  minutes: z
    .number()
    .positive('must be more than 0')
    .max(MAX_LESSON_MINUTES, `must be at most ${MAX_LESSON_MINUTES}`)
    .optional()
    .describe('From now until its end: 90 by default.'),
  newCode: z.boolean().optional().describe('Replaces the code of a lesson that is under way.'),
});
export type Lesson = z.infer<typeof Lesson>;

export const Sharing = z.strictObject({ open: z.boolean() });

export const Counting = z.strictObject({ counts: z.boolean() });

export const NewEvent = z
  .strictObject({
    ...NewTournament.omit({ entrants: true, count: true, joining: true }).shape,
    members: z.array(z.string()).describe('By default, all who are present.'),
    computers: z.array(Level),
    key: Key,
  })
  .partial();
export type NewEvent = Omit<z.infer<typeof NewEvent>, 'rules'> & { rules?: object | undefined };

export const Challenge = z.strictObject({
  member: z.string().optional().describe('Left out, anyone.'),
});
export type Challenge = z.infer<typeof Challenge>;

export const OfMember = z.strictObject({ member: z.string() });

export const GradebookQuery = z.strictObject({
  season: QueryCount.optional().describe('By default, the present one.'),
  separator: ResultsQuery.shape.separator,
});
export type GradebookQuery = z.infer<typeof GradebookQuery>;

export const GamesQuery = z.strictObject({
  before: Text.optional().describe('The `next` of the page before.'),
});

export const NewCode = z.strictObject({
  kind: z.enum(['match', 'tournament']),
  id: Text,
  invite: Text,
});
export type NewCode = z.infer<typeof NewCode>;

export const TypedCode = z.strictObject({ code: Code });

export const SignIn = z
  .strictObject({
    code: Code,
    member: Text.optional().describe("A member's id."),
    name: Name.optional().describe('Instead of `member`, where a club takes newcomers.'),
    pin: z
      .string()
      .regex(/^[0-9]{4}$/, 'must be four digits')
      .describe('The first one that a member gives becomes theirs.'),
    ownDevice: z.boolean().optional().describe('The sign-in outlasts the lesson.'),
  })
  .refine(({ member, name }) => (member === undefined) !== (name === undefined), {
    error: 'must have either "member" or "name"',
    params: { malformed: true },
  });
export type SignIn = z.infer<typeof SignIn>;
