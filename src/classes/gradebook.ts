import { type CsvRow, writeCsv } from '../core/csv.ts';
import { LEVELS } from '../match/log.ts';
import type { Progress } from './kept.ts';
import { pointsFor, seasonOf } from './season.ts';
import { type Class, type ClassEvent, indexOfMember, type Member } from './state.ts';
import { type LatestHandIn, latestHandIns, type Receipt, viewTask } from './tasks.ts';
import type { Gradebook, Mark, MemberRecord } from './view.ts';
import { nameOf, viewEvent } from './viewing.ts';

const ABSENT: Mark = { attendance: 'absent' };

/** What the gradebook shows that is not in the class's log. */
export interface Work {
  readonly receipts: readonly Receipt[];
  readonly progress: ReadonlyMap<string, Progress>;
}

/** Someone who was removed keeps their row in the seasons that they took part in. */
export function gradebookOf(group: Class, work: Work, number = group.season): Gradebook {
  const { points, ...season } = seasonOf(group, number);
  const events = group.events.filter((event) => event.season === number);
  const columns = events.map(
    (event) => new Map(event.entered.map((member, index) => [member, markOf(event, index)])),
  );
  const tasks = group.tasks.filter((task) => task.season === number).map(viewTask);
  const handedIn = tasks.map((task) => latestHandIns(task, work.receipts));
  const rows = group.members.flatMap((member, index): Gradebook['rows'] => {
    const marks = columns.map((column) => column.get(index) ?? ABSENT);
    const attended = marks.filter((mark) => mark !== ABSENT).length;
    const handIns = handedIn.map((column) => column.get(member.id) ?? null);
    const tookPart = attended > 0 || handIns.some(Boolean);
    if (member.out === 'erased' || (member.out && !tookPart)) return [];
    const removed = member.out && { removed: true as const };
    const results = { attended, points: points[index] ?? null, marks, handIns };
    const told = work.progress.get(member.id);
    // A device reports after any game, also one that gives these columns nothing to show.
    const progress = told && (told.shotsLost !== null || told.levels.length > 0) ? told : null;
    return [{ ...nameOf(member), ...removed, ...results, progress }];
  });
  return { name: group.name, season, events: events.map(viewEvent), tasks, rows };
}

export function recordOf(group: Class, member: Member): MemberRecord {
  const past = group.pastLessons.filter(({ attended }) => attended.includes(member.id));
  const lessons = group.lesson && member.attended ? [...past, group.lesson] : past;
  return {
    ...nameOf(member),
    class: group.name,
    lessons: lessons.map(({ since }) => since),
    events: group.events.map((event) => ({
      ...viewEvent(event),
      ...markOf(event, event.entered.indexOf(indexOfMember(member.id))),
    })),
  };
}

function markOf({ over, ranks, placed }: ClassEvent, index: number): Mark {
  if (index < 0) return ABSENT;
  if (!over) return { attendance: 'playing' };
  const rank = ranks[index]!;
  if (rank === 0) return { attendance: 'unplaced', points: 0 };
  return { attendance: 'placed', rank, points: pointsFor(rank, placed) };
}

/** A cell holds the points, or a word, which a spreadsheet's sums pass over. */
export function gradebookCsv({ events, tasks, rows }: Gradebook, separator?: string): string {
  const dayOf = (at: number): string => new Date(at).toISOString().slice(0, 10);
  const practised = rows.some(({ progress }) => progress);
  const titles = [
    'Name',
    ...events.map(({ name, at, counts }) => `${name} (${dayOf(at)}${counts ? '' : ', left out'})`),
    'Attended',
    'Season points',
    ...tasks.flatMap(({ name, at }) => [`${name} (${dayOf(at)})`, `${name} (${dayOf(at)}): late`]),
    ...(practised ? PROGRESS_TITLES : []),
  ];
  const lines = rows.map(
    ({ label, marks, attended, points, handIns, progress }): CsvRow => [
      label,
      ...marks.map((mark) => mark.points ?? mark.attendance),
      attended,
      points ?? '',
      ...handIns.flatMap(handInCells),
      ...(practised ? progressCells(progress, separator) : []),
    ],
  );
  return writeCsv([titles, ...lines], separator);
}

function handInCells(handIn: LatestHandIn | null): CsvRow {
  if (!handIn) return ['missing', ''];
  return [handIn.mark?.points ?? 'not marked', handIn.late ? 'late' : ''];
}

const PROGRESS_TITLES = [
  'Shots lost a game',
  ...LEVELS.flatMap((level) => [`Won against ${level}`, `Lost against ${level}`]),
];

/** A spreadsheet that splits at semicolons expects a decimal comma. */
function progressCells(progress: Progress | null, separator: string | undefined): CsvRow {
  if (!progress) return PROGRESS_TITLES.map(() => '');
  const shots = progress.shotsLost === null ? '' : Math.max(0, progress.shotsLost).toFixed(1);
  const record = LEVELS.flatMap((level) => {
    const { won = 0, lost = 0 } = progress.levels.find((each) => each.level === level) ?? {};
    return [won, lost];
  });
  return [separator === ';' ? shots.replace('.', ',') : shots, ...record];
}
