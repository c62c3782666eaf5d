// What a page is shown of a class. viewing.ts builds it.
import type { Pair, Seat } from '../core/seat.ts';
import type { Variant } from '../games/catalog.ts';
import type { Settings as EventSettings, FormatName } from '../tournament/log.ts';
import type { Next } from '../tournament/next.ts';
import type { Tournament } from '../tournament/state.ts';
import type { Progress } from './kept.ts';
import type { Settings } from './log.ts';
import type { LatestHandIn, TaskView } from './tasks.ts';

export type { Settings };

export interface MemberView {
  readonly id: string;
  /** As it was given. */
  readonly name: string;
  /** What to call them: the name, with a number if another member had it first. */
  readonly label: string;
  /** They have signed in to this lesson, and not out. */
  readonly present?: true;
  /** The match of a challenge that they are playing. */
  readonly playing?: string;
  /** For the teacher: they have chosen a PIN. */
  readonly hasPin?: true;
  /** For the teacher: too many wrong PINs were given for them. */
  readonly locked?: true;
  /** For the teacher: some device holds a token of theirs. */
  readonly signedIn?: true;
}

export interface EventView {
  /** The tournament's. */
  readonly id: string;
  readonly name: string;
  readonly at: number;
  readonly format: FormatName;
  readonly season: number;
  readonly over: boolean;
  /** False if the teacher has left it out of the season. */
  readonly counts: boolean;
}

export interface SeasonView {
  /** From 1. */
  readonly number: number;
  /** The finished events that count. */
  readonly events: number;
  /** How many of each member's best events are added up. */
  readonly best: number;
  /** In the order of `members`. Null if they have no result, or it is hidden from this viewer. */
  readonly points: readonly (number | null)[];
  /** While the lower half is hidden: the fewest points that members are shown. */
  readonly cut: number | null;
}

export interface TeacherView {
  readonly role: 'teacher';
  /** Null between lessons. */
  readonly code: string | null;
  /** Someone with the right code was turned away, for the wrong ones from their address. */
  readonly keptOut: boolean;
  /** The token of the link that only shows, while it is shared. */
  readonly guestToken: string | null;
  /** Those who were removed and not erased. */
  readonly former: readonly Pick<MemberView, 'id' | 'name' | 'label'>[];
  /** The latest event's, which the next one takes unless it is told otherwise. */
  readonly lastSettings: EventSettings | null;
}

export interface OwnView {
  readonly role: 'member';
  readonly member: string;
  /** The sign-in outlasts the lesson. */
  readonly ownDevice: boolean;
  /** The game to play now: the event's, or else a challenge's. */
  readonly match: string | null;
  /** What they do next in the current event. Null if there is none, or they are not in it. */
  readonly next: Next['step'] | null;
  /** A member, `anyone` or null. */
  readonly challenging: string | null;
  readonly challengedBy: readonly string[];
  /** Their own, even where the table hides them. */
  readonly points: number | null;
}

export interface ClassView {
  readonly id: string;
  readonly name: string;
  readonly settings: Settings;
  /** Null between lessons. Times are milliseconds since 1970, by the server's clock. */
  readonly lesson: { readonly since: number; readonly until: number } | null;
  readonly members: readonly MemberView[];
  /** The oldest first. */
  readonly events: readonly EventView[];
  /** The oldest first. */
  readonly tasks: readonly TaskView[];
  /** The latest event, until it is over. */
  readonly current: { readonly id: string; readonly state: Tournament['state'] } | null;
  readonly season: SeasonView;
  readonly you: TeacherView | OwnView | { readonly role: 'guest' };
}

/** `unplaced`: they were entered and earned no place. `playing`: the event is not over. */
export type Attendance = 'absent' | 'playing' | 'unplaced' | 'placed';

export interface Mark {
  readonly attendance: Attendance;
  readonly rank?: number;
  readonly points?: number;
}

export interface Gradebook {
  readonly name: string;
  readonly season: Pick<SeasonView, 'number' | 'events' | 'best'>;
  /** That season's, the oldest first. */
  readonly events: readonly EventView[];
  readonly tasks: readonly TaskView[];
  readonly rows: readonly (Pick<MemberView, 'id' | 'name' | 'label'> & {
    readonly removed?: true;
    /** The events that they were entered in. */
    readonly attended: number;
    readonly points: number | null;
    /** In the order of `events`. */
    readonly marks: readonly Mark[];
    /** In the order of `tasks`. */
    readonly handIns: readonly (LatestHandIn | null)[];
    readonly progress: Progress | null;
  })[];
}

export interface PastGame {
  /** The match's. */
  readonly id: string;
  readonly at: number;
  /** Null for a challenge. */
  readonly event: string | null;
  readonly variant: Variant;
  readonly players: Pair<string>;
  readonly seat: Seat;
  readonly result: 'won' | 'lost' | 'undecided' | 'playing';
}

export interface PastGames {
  /** The newest first. */
  readonly games: readonly PastGame[];
  /** The `before` of the next page, or null on the last. */
  readonly next: string | null;
}

export interface MemberRecord extends Pick<MemberView, 'id' | 'name' | 'label'> {
  readonly class: string;
  /** When each lesson that they signed in to began. */
  readonly lessons: readonly number[];
  readonly events: readonly (EventView & Mark)[];
}

export interface SeasonRow extends MemberView {
  readonly rank: number;
  readonly points: number;
}

/** The table as members see it, the best first. With `whole`, a teacher's has its lower half too. */
export function seasonTable({ members, season }: ClassView, whole = false): SeasonRow[] {
  const rows = members
    .flatMap((member, index) => {
      const points = season.points[index] ?? null;
      return points === null || (!whole && points < (season.cut ?? 0)) ? [] : { ...member, points };
    })
    .sort((a, b) => b.points - a.points);
  const ranks = new Map(rows.map(({ points }, index) => [points, index + 1] as const).reverse());
  return rows.map((row) => ({ ...row, rank: ranks.get(row.points)! }));
}
