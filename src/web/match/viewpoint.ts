import type { Seat } from '../../core/seat.ts';
import { hasSecrets, isSolo } from '../../games/catalog.ts';
import type { MatchView } from '../../match/view.ts';

/** Who is at this screen, and whose view of the match it shows. */
export interface Viewpoint {
  readonly held: readonly Seat[];
  /** The seat that the page calls "you": none for a spectator, or for two people at one screen. */
  readonly you: Seat | undefined;
  /** True where two people share the screen and must not see each other's fleets. */
  readonly secret: boolean;
  /** The index of the view to show. */
  readonly shown: number;
}

export function moversIn({ status }: MatchView): readonly Seat[] {
  return status.state === 'playing' ? status.toMove : [];
}

/** Undefined until the match is over. A tournament's ruling outweighs the play. */
export function winnerOf({ status, tournament }: MatchView): Seat | null | undefined {
  return status.state === 'over' ? (tournament?.ruling ?? status).winner : undefined;
}

export function viewpointOf(views: readonly MatchView[]): Viewpoint {
  const match = views[0]!;
  const held = views.flatMap(({ you }) => you ?? []);
  if (held.length < 2) return { held, you: held[0], secret: false, shown: 0 };
  if (isSolo(match)) return { held, you: 0, secret: false, shown: held.indexOf(0) };
  const [mover] = moversIn(match);
  const secret = hasSecrets(match) && mover !== undefined;
  return { held, you: undefined, secret, shown: held.indexOf(secret ? mover : 0) };
}

/** True if whoever is at this screen has cause to celebrate, as spectators do for any winner. */
export function celebrates(match: MatchView, { you }: Viewpoint): boolean {
  const winner = winnerOf(match) ?? undefined;
  return winner !== undefined && winner === (you ?? winner);
}

/** The seat at this screen that owes a move. */
export function actorOf(match: MatchView, { held }: Viewpoint): Seat | undefined {
  return match.tournament?.paused ? undefined : moversIn(match).find((seat) => held.includes(seat));
}
