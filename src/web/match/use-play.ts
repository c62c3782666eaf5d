import { type ReactNode, useState } from 'react';
import type { MatchHandle, MatchState } from '../../client/match-handle.ts';
import type { Result } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { isSolo, type MoveInput } from '../../games/catalog.ts';
import type { MatchView } from '../../match/view.ts';
import { cellNamer } from '../labels/choice.ts';
import { t } from '../language/speaker.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { noteHelp } from '../storage/help.ts';
import { useConfirm } from '../ui/dialog.tsx';
import { headlineOf } from './narration.ts';
import { type Permissions, permissionsAt } from './permissions.ts';
import { type Curtain, useCurtain } from './use-curtain.ts';
import { type History, useHistory } from './use-history.ts';
import { type Viewpoint, viewpointOf } from './viewpoint.ts';

/** All that the people at this screen can see and do in a match. */
export interface Play extends Permissions, Curtain {
  readonly present: MatchView;
  readonly viewpoint: Viewpoint;
  readonly history: History;
  /** True while a move that was made here waits for the connection. */
  readonly queued: boolean;
  /** The state of play in a few words. */
  readonly headline: string;
  /** Why the last request, or something typed, was refused. It goes when the position changes. */
  readonly refusal: string | undefined;
  /** Asks before a move drops later ones. It must be on the page. */
  readonly confirmation: ReactNode;
  refuse(tell: (() => string) | undefined): void;
  /** Resolves to whether the move was made. */
  move(move: MoveInput): Promise<boolean>;
  rewind(): Promise<boolean>;
  resign(seat: Seat): void;
  rematch(): void;
}

export function usePlay(handle: MatchHandle, { seen, connection }: MatchState): Play {
  const viewpoint = viewpointOf(seen.map(({ view }) => view));
  const present = seen[viewpoint.shown]!.view;
  const history = useHistory(handle, seen[viewpoint.shown]!);
  const { position, moves, at } = history;
  const { actor, rewindTo } = permissionsAt(position, present, moves, viewpoint);
  const [confirmation, confirm] = useConfirm();

  const [refused, setRefused] = useState<{ tell: (() => string) | undefined; when: string }>();
  const refuse = (tell: (() => string) | undefined): void =>
    setRefused({ tell, when: `${handle.state().seen[0]?.view.revision} ${at}` });

  const curtain = useCurtain(handle, seen[viewpoint.shown]!, viewpoint);
  const [sending, setSending] = useState(false);
  const queued = sending && connection === 'lost';

  async function send(request: Promise<Result<void>>): Promise<boolean> {
    refuse(undefined);
    const result = await request;
    if (!result.ok) refuse(() => tellFailure(result, cellNamer(present)));
    return result.ok;
  }

  async function rewind(): Promise<boolean> {
    const rewound = await send(handle.rewind(rewindTo!));
    if (!rewound) return false;
    noteHelp(handle.id, 'aided');
    history.lookAt(undefined);
    return true;
  }

  /** Trying another way from an earlier position is what a solo game is for, so it does not ask. */
  async function leavePresent(): Promise<boolean> {
    const agreed =
      isSolo(present) ||
      (await confirm({
        title: t('match.replace.title'),
        detail: t('match.replace.text', { count: present.plies - position.ply }),
        yes: t('match.replace.yes'),
        no: t('match.replace.no'),
      }));
    return agreed && rewind();
  }

  return {
    present,
    viewpoint,
    history,
    actor,
    ...curtain,
    queued,
    headline: queued ? t('match.queued.headline') : headlineOf(present, viewpoint),
    rewindTo,
    refusal: refused?.when === `${present.revision} ${at}` ? refused.tell?.() : undefined,
    confirmation,
    refuse,
    rewind,
    async move(move) {
      if (actor === undefined || (at !== undefined && !(await leavePresent()))) return false;
      setSending(true);
      return send(handle.play(actor, move)).finally(() => setSending(false));
    },
    resign: (seat) => send(handle.resign(seat)),
    rematch: () => send(handle.rematch()),
  };
}
