// Which columns hold the entrants' names, when nobody has said.
import type { Choice } from './columns.ts';
import { type Heading, namesPeople, wordsOf } from './header.ts';
import { looksLikeLogin, looksLikeName, nameIn } from './name.ts';
import type { Table } from './table.ts';
import {
  BUYER,
  ENTRANT,
  FIRST_NAME,
  GITHUB,
  LAST_NAME,
  NAME,
  QUALIFIER,
  TEACHERS_OWN,
} from './vocabulary.ts';

const ROWS_SAMPLED = 200;

/** The name columns of one of the people in a row, such as a ticket's holder or its buyer. */
interface Person {
  readonly role: string;
  readonly columns: readonly number[];
}

export function guessColumns(table: Table): Choice {
  const titles = table.header?.row.cells.map(wordsOf) ?? [];
  const own = titles.findIndex((title) => TEACHERS_OWN.test(title));
  if (own < 0 || !titles.some((title) => GITHUB.test(title))) return guessByHeader(table);
  // A teacher may know students by number or by address, which will not do for names.
  return hasWords(table, own)
    ? { chosen: [own], unclear: false }
    : { ...guessByHeader(table), unclear: true };
}

function guessByHeader(table: Table): Choice {
  const headed = table.columns.filter(
    (column) => namesPeople(headingAt(table, column)) && hasWords(table, column),
  );
  if (headed.length === 0) return guessByContent(table);
  const [best, ...others] = peopleIn(table, withoutLogins(table, headed))
    .map(({ role, columns }) => {
      const choice = nameColumns(table, columns);
      return { ...choice, merit: meritOf(table, role, choice.chosen) };
    })
    .sort((a, b) => b.merit - a.merit);
  const rivals = others.filter(
    ({ merit, chosen }) => merit > best!.merit - 1 && !overlap(table, best!.chosen, chosen),
  );
  return { chosen: best!.chosen, unclear: best!.unclear || rivals.length > 0 };
}

/** Half a name with no other half, as in "Preferred first name", goes with the first whole. */
function peopleIn(table: Table, columns: readonly number[]): Person[] {
  const roleAt = (column: number): string => roleOf(table.header!.row.cells[column]!);
  const people = [...new Set(columns.map(roleAt))].map((role) => ({
    role,
    columns: columns.filter((column) => roleAt(column) === role),
  }));
  const isHalf = ({ role, columns }: Person): boolean =>
    !BUYER.test(role) &&
    ['first', 'last'].some((half) => columns.every((column) => headingAt(table, column) === half));
  const wholes = people.filter((person) => !isHalf(person));
  const halves = people.filter(isHalf).flatMap((person) => person.columns);
  const owner = wholes.find(({ role }) => !BUYER.test(role));
  owner?.columns.push(...halves);
  return owner || halves.length === 0 ? wholes : [{ role: '', columns: halves }, ...wholes];
}

/** What is left of a header without its words for a name: "ticket" of "Ticket first name". */
function roleOf(header: string): string {
  return [FIRST_NAME, LAST_NAME, NAME, QUALIFIER]
    .reduce((words, pattern) => words.replace(new RegExp(pattern, 'gu'), ' '), wordsOf(header))
    .trim();
}

/** One step of merit is a clear difference. Entrants differ from row to row, while a buyer repeats. */
function meritOf(table: Table, role: string, columns: readonly number[]): number {
  const names = sampleOf(table, ...columns);
  const byRole = BUYER.test(role) ? -3 : ENTRANT.test(role) ? 1 : 0;
  return (
    byRole + Math.round(likenessOf(names) * 3) + Math.round(shareOf(names, isSeveralWords)) * 1.5
  );
}

function nameColumns(table: Table, columns: readonly number[]): Choice {
  const headed = (...headings: Heading[]): number[] =>
    columns.filter((column) => headings.includes(headingAt(table, column)));
  const [first] = headed('first');
  const lasts = headed('last').slice(0, 2);
  if (first !== undefined && lasts.length > 0) return { chosen: [first, ...lasts], unclear: false };

  const [whole, rival] = headed('name', 'person').sort(
    (a, b) => meritOf(table, '', [b]) - meritOf(table, '', [a]),
  );
  // Beside "Vorname", "Name" is the last name; beside "Apellidos", "Nombre" is the first.
  const half = first ?? lasts[0];
  if (half !== undefined && (whole === undefined || !overlap(table, [whole], [half]))) {
    const chosen = first === undefined ? [whole, ...lasts] : [first, whole];
    return {
      chosen: chosen.filter((column) => column !== undefined),
      unclear: rival !== undefined,
    };
  }
  const isClose =
    rival !== undefined && meritOf(table, '', [rival]) > meritOf(table, '', [whole!]) - 1;
  return { chosen: [whole!], unclear: isClose && !overlap(table, [whole!], [rival]) };
}

function guessByContent(table: Table): Choice {
  const likenessAt = (column: number): number => likenessOf(sampleOf(table, column));
  const unheaded = table.columns.filter((column) => headingAt(table, column) === 'unknown');
  // A class or a team is taken for a name only where it differs in every row and nothing else does.
  const isHopeless = unheaded.every((column) => likenessAt(column) <= 0.5);
  const distinct = table.columns.filter((column) => isHopeless && likenessAt(column) === 1);
  const candidates = [distinct, unheaded, table.columns].find(({ length }) => length > 0)!;
  // Where two are much alike, the one on the left wins.
  const [best, rival] = withoutLogins(table, candidates).toSorted(
    (a, b) => Math.round(likenessAt(b) * 3) - Math.round(likenessAt(a) * 3),
  );
  if (table.columns.length === 1) return { chosen: [best!], unclear: false };
  // Numbers, grades and addresses are read as names only if someone asks for them.
  if (!hasWords(table, best!)) return { chosen: [], unclear: true };
  const isClear = likenessAt(best!) > 0.5 && (rival === undefined || likenessAt(rival) <= 0.5);
  return { chosen: [best!], unclear: !isClear };
}

/** Logins will do for names only where the table has no real ones. */
function withoutLogins(table: Table, columns: readonly number[]): readonly number[] {
  const isHalf = (column: number): boolean => ['first', 'last'].includes(headingAt(table, column));
  const holdsLogins = (column: number): boolean =>
    shareOf(sampleOf(table, column), looksLikeLogin) > 0.5;
  const hasRealNames = columns.some(
    (column) => !holdsLogins(column) && likenessOf(sampleOf(table, column)) > 0.5,
  );
  return columns.filter((column) => !hasRealNames || isHalf(column) || !holdsLogins(column));
}

function headingAt({ header }: Table, column: number): Heading {
  return header?.headings[column] ?? 'unknown';
}

/** The first rows' cells in those columns, joined. */
function sampleOf({ body }: Table, ...columns: number[]): string[] {
  return body
    .slice(0, ROWS_SAMPLED)
    .map(({ cells }) => columns.flatMap((column) => cells[column] || []).join(' '));
}

function shareOf(cells: readonly string[], holds: (cell: string) => boolean): number {
  const filled = cells.filter(Boolean);
  return filled.filter(holds).length / (filled.length || 1);
}

function isSeveralWords(cell: string): boolean {
  return cell.includes(' ');
}

function hasWords(table: Table, column: number): boolean {
  return sampleOf(table, column).some((cell) => /[^\d\s.,]/.test(nameIn(cell)));
}

/** From 0 to 1: the share of rows with a name of their own. A class or a team repeats. */
function likenessOf(cells: readonly string[]): number {
  return new Set(cells.filter(looksLikeName)).size / cells.length;
}

/** Whether the second name is mostly a part of the first, and so the same person's. */
function overlap(table: Table, whole: readonly number[], part: readonly number[]): boolean {
  const parts = sampleOf(table, ...part);
  const holding = sampleOf(table, ...whole).filter((name, row) =>
    parts[row]!.split(/[ ,]+/).every((word) => name.includes(word)),
  );
  return holding.length * 2 > parts.length;
}
