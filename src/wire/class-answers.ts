// Where the library has a type for an answer, that is the source, and the schema describes it.
import { z } from 'zod';
import { FORMATS } from '../tournament/log.ts';
import { STATES } from '../tournament/state.ts';
import { ClassSettings } from './class-requests.ts';
import { Seat } from './fields.ts';
import { Variant } from './match-answers.ts';
import { Copy, LatestHandIn, ReadHandIn, Task } from './work-answers.ts';
import { Progress } from './work-requests.ts';

const Flag = z.literal(true).optional();
const Time = z.number().describe('Milliseconds since 1970.');
const OptionalId = z.string().nullable();
const Points = z.int().nullable();

const Member = z.object({
  id: z.string(),
  name: z.string(),
  label: z.string().describe('The name, with a number if another member had it first.'),
});

export const AddedMembers = z.object({ members: z.array(Member) });
export type AddedMembers = z.infer<typeof AddedMembers>;

export const CreatedClass = z.object({
  id: z.string(),
  teacherToken: z.string(),
  code: z.string().describe('Of the first lesson, which has begun.'),
  ...AddedMembers.shape,
});
export type CreatedClass = z.infer<typeof CreatedClass>;

export const TeacherLink = z.object({ teacherToken: z.string() });
export type TeacherLink = z.infer<typeof TeacherLink>;

export const CreatedEvent = z.object({ id: z.string().describe("The tournament's.") });
export type CreatedEvent = z.infer<typeof CreatedEvent>;

export const GivenCode = z.object({ code: z.string(), until: Time });
export type GivenCode = z.infer<typeof GivenCode>;

/** What a live code leads to. */
export const Destination = z.union([
  z.object({
    kind: z.literal('class'),
    id: z.string(),
    name: z.string(),
    language: z.string().nullable(),
    newcomers: z.boolean(),
    members: z.array(Member.extend({ hasPin: Flag })),
  }),
  z.object({ kind: z.enum(['match', 'tournament']), id: z.string(), invite: z.string() }),
]);
export type Destination = z.infer<typeof Destination>;

export const SignedIn = z.object({
  token: z.string(),
  class: z.string(),
  member: z.string(),
  label: z.string(),
  workKey: z.string().describe('Seals what the member keeps across devices.'),
});
export type SignedIn = z.infer<typeof SignedIn>;

export const SignedOut = z.object({ signedOut: z.literal(true) });

const Event = z.object({
  id: z.string().describe("The tournament's."),
  name: z.string(),
  at: Time,
  format: z.enum(FORMATS),
  season: z.int(),
  over: z.boolean(),
  counts: z.boolean().describe('False if it is left out of the season.'),
});

const Season = z.object({
  number: z.int(),
  events: z.int().describe('The finished events that count.'),
  best: z.int().describe("How many of each member's best events are added up."),
});

export const Class = z
  .object({
    id: z.string(),
    name: z.string(),
    settings: z.object(ClassSettings.omit({ name: true }).required().shape),
    lesson: z.object({ since: Time, until: Time }).nullable(),
    members: z.array(
      Member.extend({
        present: Flag,
        playing: z.string().optional().describe('The match of a challenge.'),
        hasPin: Flag.describe('For the teacher.'),
        locked: Flag.describe('For the teacher: too many wrong PINs were given.'),
        signedIn: Flag.describe('For the teacher.'),
      }),
    ),
    events: z.array(Event),
    tasks: z.array(Task),
    current: z.object({ id: z.string(), state: z.enum(STATES) }).nullable(),
    season: Season.extend({
      points: z.array(Points).describe('In the order of `members`. Null if none, or hidden.'),
      cut: Points.describe('While the lower half is hidden: the fewest points shown.'),
    }),
    you: z.union([
      z.object({
        role: z.literal('teacher'),
        code: z.string().nullable(),
        keptOut: z.boolean().describe('Someone with the right code was turned away.'),
        guestToken: z.string().nullable(),
        former: z.array(Member),
        lastSettings: z.record(z.string(), z.unknown()).nullable(),
      }),
      z.object({
        role: z.literal('member'),
        member: z.string(),
        ownDevice: z.boolean(),
        match: OptionalId.describe('The game to play now.'),
        next: z.string().nullable().describe("The `step` of the current event's `you.next`."),
        challenging: OptionalId.describe('A member, or "anyone".'),
        challengedBy: z.array(z.string()),
        points: Points,
      }),
      z.object({ role: z.literal('guest') }),
    ]),
  })
  .meta({ id: 'Class' });

const Mark = z.object({
  attendance: z.enum(['absent', 'playing', 'unplaced', 'placed']),
  rank: z.int().optional(),
  points: z.int().optional(),
});

export const Gradebook = z.object({
  name: z.string(),
  season: Season,
  events: z.array(Event),
  tasks: z.array(Task),
  rows: z.array(
    Member.extend({
      removed: Flag,
      attended: z.int(),
      points: Points,
      marks: z.array(Mark),
      handIns: z.array(LatestHandIn.nullable()).describe('In the order of `tasks`.'),
      progress: Progress.nullable().describe("As the member's own device reports it."),
    }),
  ),
});

const PastGame = z.object({
  id: z.string(),
  at: Time,
  event: OptionalId.describe('Null for a challenge.'),
  variant: Variant,
  players: z.array(z.string()).length(2),
  seat: Seat,
  result: z.enum(['won', 'lost', 'undecided', 'playing']),
});

export const PastGames = z.object({ games: z.array(PastGame), next: OptionalId });

export const MemberRecord = Member.extend({
  class: z.string().describe("The class's name."),
  lessons: z.array(Time),
  events: z.array(Event.extend(Mark.shape)),
});

export const MemberExport = MemberRecord.extend({
  games: z.array(PastGame.extend({ moves: z.array(z.unknown()) })),
  handIns: z.array(ReadHandIn),
  kept: z.array(Copy.extend({ name: z.string() })),
});
