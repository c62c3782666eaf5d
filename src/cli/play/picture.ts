import { nameOf, outcomeOf } from '../../bots/outcome.ts';
import { other, type Seat } from '../../core/seat.ts';
import { counted } from '../../core/words.ts';
import type { BattleshipTurn } from '../../games/catalog.ts';
import type { MatchView } from '../../match/view.ts';
import { describeRules, describeTurns } from './describe.ts';
import { drawPins } from './draw-pins.ts';
import { drawDraft, drawWaters, legend, type Waters } from './draw-waters.ts';
import type { FleetDraft } from './fleet-draft.ts';
import { paint, wrap } from './paint.ts';
import type { Table } from './table.ts';

const PLACING_HELP = [
  'Place a ship by its ends (A1 A5), or by a cell and a way (A1 down, A1 across).',
  'shuffle suggests places for the rest, and undo takes a ship back.',
];

export interface Scene {
  readonly table: Table;
  readonly width: number;
  /** The fleet being placed, if one is. */
  readonly draft?: FleetDraft;
  /** Takes the place of the text that usually goes with the boards. */
  readonly aside?: readonly string[];
}

export function picture({ table, width, draft, aside }: Scene): string[] {
  const { match, moves, mover } = table;
  const heading = [`${paint('bold', table.title)}   ${paint('dim', '(type help for help)')}`, ''];
  if (draft && match.game === 'battleship') {
    const advice = aside ?? [describeRules(match), '', ...PLACING_HELP];
    const title = ownerOf(match, mover ?? 0);
    return [
      ...heading,
      ...drawDraft(match.rules, { title, ships: draft.ships, advice }, width),
      '',
    ];
  }
  const call = (seat: Seat): string => (seat === match.you ? 'You' : nameOf(match, seat));
  const key = match.game === 'kayles' ? describeRules(match) : legend();
  const text = aside ?? [key, ...describeTurns(moves, call)];
  const outcome = outcomeOf(match, call);
  return [
    ...heading,
    ...(match.game === 'kayles'
      ? drawPins(match.view.row, width)
      : drawWaters(match.rules, watersOf(match, table), width)),
    '',
    ...text.flatMap((line) => wrap(line, width)),
    ...(outcome ? [paint('bold', outcome + tally(match))] : []),
  ];
}

function ownerOf(match: MatchView, seat: Seat): string {
  return seat === match.you ? 'Your fleet' : nameOf(match, seat);
}

/** The waters under attack come first. */
function watersOf(match: MatchView & BattleshipTurn, { moves, mover, kind }: Table): Waters[] {
  const seats: Seat[] = match.you === null ? [0, 1] : [other(match.you), match.you];
  return seats
    .filter((seat) => !match.rules.solo || seat === 1)
    .map((seat) => {
      const move = moves.findLast((past) => past.seat !== seat)?.move;
      const latest = move && 'fire' in move ? move.fire : [];
      const target = kind === 'shared' && mover === other(seat) ? ' ◀ target' : '';
      return { title: ownerOf(match, seat) + target, board: match.view.boards[seat], latest };
    });
}

function tally(match: MatchView): string {
  const { status } = match;
  if (match.game !== 'battleship' || status.state !== 'over') return '';
  if (status.winner === null || status.reason !== 'fleet-sunk') return '';
  return ` It took ${counted(match.view.boards[other(status.winner)].shots.length, 'shot')}.`;
}

export function promptFor({ match, mover, kind, deadline }: Table, draft?: FleetDraft): string {
  if (mover === undefined) return `${waitingFor(match)}… `;
  const who = kind === 'shared' ? `${nameOf(match, mover)}: ` : '';
  const left = deadline && Math.max(0, Math.floor((deadline - Date.now()) / 1000));
  const clock = left === undefined ? '' : ` (${left} s left)`;
  return `${who}${draft?.prompt ?? request(match)}${clock} > `;
}

function request({ game, view }: MatchView): string {
  if (game === 'kayles') return 'Knock down';
  return view.volley === 1 ? 'Fire at' : `Fire at ${view.volley} cells`;
}

function waitingFor(match: MatchView): string {
  if (match.status.state !== 'playing') return 'Waiting for the invite to be accepted';
  if (match.tournament?.paused) return 'The organiser has paused play';
  return `Waiting for ${match.status.toMove.map((seat) => nameOf(match, seat)).join(' and ')}`;
}

export function helpFor({ game }: MatchView, placing: boolean): string[] {
  const commands = 'Commands: undo, hint, rules, resign, quit.';
  if (game === 'kayles') return ['Type a pin (3), or two neighbours (3 4).', commands];
  if (placing) return [...PLACING_HELP, 'random places the rest at once.', commands];
  const cells = 'Type a cell (B7, b 7 or 7b), or for a volley several (A1 B2 C3).';
  return [cells, 'No ship can lie in a blank cell.', commands];
}
