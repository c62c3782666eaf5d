import { useState } from 'react';
import type { Seat } from '../../core/seat.ts';
import type { MoveInput } from '../../games/catalog.ts';
import type { MatchView } from '../../match/view.ts';
import { isPlacing } from './narration.ts';
import { type History, useHistory } from './use-history.ts';
import type { LiveMatch } from './use-match.ts';
import { PATIENCE_MS, type Requests, useRequests } from './use-requests.ts';
import { actorOf, keepsSecrets, moversIn, type Viewpoint, viewpointOf } from './viewpoint.ts';

/** All that the people at this screen can see and do in a match. */
export interface Play extends Pick<Requests, 'refusal' | 'refuse'> {
  readonly present: MatchView;
  readonly viewpoint: Viewpoint;
  readonly history: History;
  /** The seat that may move from the position shown. From an earlier one, that rewinds first. */
  readonly actor: Seat | undefined;
  /** The seat that must take the screen before anything is shown. */
  readonly curtainFor: Seat | undefined;
  /** The ply that play can go on from: the one shown, or the one before a person's move. */
  readonly rewindTo: number | undefined;
  liftCurtain(): void;
  move(move: MoveInput): Promise<boolean>;
  rewind(): Promise<MatchView | undefined>;
  resign(seat: Seat): void;
  rematch(): void;
}

export function usePlay(
  views: readonly MatchView[],
  tokens: readonly string[],
  accept: LiveMatch['accept'],
): Play {
  const viewpoint = viewpointOf(views);
  const present = views[viewpoint.shown]!;
  const { id } = present;
  const history = useHistory(present, tokens[viewpoint.shown]);
  const { position, at } = history;
  const { refusal, refuse, send } = useRequests(id, tokens, accept);
  const tokenOf = (seat: Seat): string => tokens[viewpoint.held.indexOf(seat)]!;

  const [seated, setSeated] = useState<Seat | null>(null);
  const curtainFor = viewpoint.secret && seated !== present.you ? present.you! : undefined;

  const canRewind = present.rewind && position.ply === at;
  const isOurs = (seat: Seat): boolean => viewpoint.held.includes(seat);
  const takesBack = !moversIn(position).some(isOurs);
  const lastMover = history.moves[position.ply - 1]?.seat;
  const rewindTo =
    canRewind && (!takesBack || (lastMover !== undefined && isOurs(lastMover)))
      ? position.ply - Number(takesBack)
      : undefined;
  const owing = actorOf(position, viewpoint);
  // Behind a curtain, an earlier position is seen by only one of the two.
  const seesIt =
    !keepsSecrets(position) ||
    (owing === position.you && (viewpoint.secret || viewpoint.you !== undefined));
  const actor =
    at === undefined || (canRewind && seesIt && !isPlacing(position)) ? owing : undefined;

  async function rewind(): Promise<MatchView | undefined> {
    const rewound = await send(tokens[0]!, (client) => client.rewind(present, rewindTo!));
    history.lookAt(undefined);
    return rewound;
  }

  return {
    present,
    viewpoint,
    history,
    actor,
    curtainFor,
    rewindTo,
    refusal,
    refuse,
    rewind,
    liftCurtain: () => setSeated(present.you),
    async move(move) {
      const seen = at === undefined ? present : await rewind();
      if (!seen || actor === undefined) return false;
      return (
        (await send(tokenOf(actor), (client) =>
          client.move(seen, move, { signal: AbortSignal.timeout(PATIENCE_MS) }),
        )) !== undefined
      );
    },
    resign: (seat) => send(tokenOf(seat), (client) => client.resign(id)),
    rematch() {
      for (const token of tokens) send(token, (client) => client.rematch(id));
    },
  };
}
