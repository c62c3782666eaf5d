import { type CsvRow, writeCsv } from '../core/csv.ts';
import { pointsFor, seasonOf } from './season.ts';
import { type Class, type ClassEvent, indexOfMember, type Member } from './state.ts';
import type { Gradebook, Mark, MemberRecord } from './view.ts';
import { nameOf, viewEvent } from './viewing.ts';

const ABSENT: Mark = { attendance: 'absent' };

/** Someone who was removed keeps their row in the seasons that they took part in. */
export function gradebookOf(group: Class, number = group.season): Gradebook {
  const { points, ...season } = seasonOf(group, number);
  const events = group.events.filter((event) => event.season === number);
  const columns = events.map(
    (event) => new Map(event.entered.map((member, index) => [member, markOf(event, index)])),
  );
  const rows = group.members.flatMap((member, index): Gradebook['rows'] => {
    const marks = columns.map((column) => column.get(index) ?? ABSENT);
    const attended = marks.filter((mark) => mark !== ABSENT).length;
    if (member.out === 'erased' || (member.out && attended === 0)) return [];
    const removed = member.out && { removed: true as const };
    return [{ ...nameOf(member), ...removed, attended, points: points[index] ?? null, marks }];
  });
  return { name: group.name, season, events: events.map(viewEvent), rows };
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
export function gradebookCsv({ events, rows }: Gradebook, separator?: string): string {
  const titles = events.map(({ name, at, counts }) => {
    const day = new Date(at).toISOString().slice(0, 10);
    return `${name} (${day}${counts ? '' : ', left out'})`;
  });
  const lines = rows.map(
    ({ label, marks, attended, points }): CsvRow => [
      label,
      ...marks.map((mark) => mark.points ?? mark.attendance),
      attended,
      points ?? '',
    ],
  );
  return writeCsv([['Name', ...titles, 'Attended', 'Season points'], ...lines], separator);
}
