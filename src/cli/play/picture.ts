import { nameOf, outcomeOf } from '../../bots/outcome.ts';
import type { MatchView } from '../../match/view.ts';
import { terminalGameOf } from '../games/catalog.ts';
import type { Placing } from '../games/terminal-game.ts';
import { paint, wrap } from './paint.ts';
import { namesIn, type Screen } from './screen.ts';

interface Layout {
  /** The players' names, unless given. */
  readonly title: string | undefined;
  readonly width: number;
  readonly placing: Placing | undefined;
  /** Takes the place of the text that usually goes with the position. */
  readonly aside: readonly string[] | undefined;
}

export function picture(screen: Screen, { title, width, placing, aside }: Layout): string[] {
  const { match } = screen;
  const name = title ?? `${nameOf(match, 0)} against ${nameOf(match, 1)}`;
  const heading = [`${paint('bold', name)}   ${paint('dim', '(type help for help)')}`, ''];
  if (placing) return [...heading, ...placing.draw(screen, width, aside), ''];
  const game = terminalGameOf(match);
  const outcome = outcomeOf(match, namesIn(match));
  return [
    ...heading,
    ...game.draw(screen, width),
    '',
    ...(aside ?? game.caption(screen)).flatMap((line) => wrap(line, width)),
    ...(outcome ? [paint('bold', outcome)] : []),
  ];
}

export function promptFor({ match, mover, mode, deadline }: Screen, placing?: Placing): string {
  if (mover === undefined) return `${waitingFor(match)}… `;
  const who = mode === 'shared' ? `${nameOf(match, mover)}: ` : '';
  const left = deadline && Math.max(0, Math.floor((deadline - performance.now()) / 1000));
  const clock = left === undefined ? '' : ` (${left} s left)`;
  return `${who}${placing?.prompt() ?? terminalGameOf(match).prompt(match)}${clock} > `;
}

function waitingFor(match: MatchView): string {
  if (match.status.state !== 'playing') return 'Waiting for the invite to be accepted';
  if (match.tournament?.paused) return 'The organiser has paused play';
  return `Waiting for ${match.status.toMove.map((seat) => nameOf(match, seat)).join(' and ')}`;
}

export function helpFor(match: MatchView, placing?: Placing): string[] {
  return [...(placing ?? terminalGameOf(match)).help, 'Commands: undo, hint, rules, resign, quit.'];
}
