import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PairingView, TournamentView } from '../../../tournament/view.ts';
import { t } from '../../language/speaker.ts';
import { Stored, useStored } from '../../storage/stored.ts';
import { Notice } from '../../ui/notice.tsx';
import { tellResult } from '../rulings.ts';
import type { Player } from './tell-next.ts';

const read = new Stored<readonly string[]>('corrections-read', [], 'tab');

function pairingsOf({ pairings }: TournamentView, entrant: string): PairingView[] {
  return pairings.filter(({ entrants }) => entrants.includes(entrant));
}

function isChanged({ corrected, reopened }: PairingView): boolean {
  return Boolean(corrected || reopened);
}

/** Whoever comes back to a round robin may have dozens of pairings reopened, so those share a notice. */
function grouped(pairings: readonly PairingView[]): PairingView[][] {
  const settled = pairings.flatMap((each) => (each.reopened ? [] : [[each]]));
  return [...settled, pairings.filter((each) => each.reopened)].filter(({ length }) => length > 0);
}

function tellGroup(view: TournamentView, group: readonly PairingView[]): string {
  if (group.length === 1) return tellResult(view, group[0]!);
  return t('entrant.resultsTakenBack', { count: group.length });
}

/** Every change to an entrant's results, and their last result if play did not decide it. */
export function OwnRulings({
  view,
  you,
}: {
  readonly view: TournamentView;
  readonly you: Player;
}): ReactNode {
  const own = pairingsOf(view, you.entrant);
  // The headline tells of the bye in the round that is being played.
  const last = you.bye ? undefined : own.findLast(({ outcome }) => outcome);
  const told = own.filter(
    (each) => isChanged(each) || (each === last && (each.outcome !== 'played' || each.cause)),
  );
  return grouped(told).map((group) => <Notice key={group[0]!.id}>{tellGroup(view, group)}</Notice>);
}

/** Above a game, where room is short, a change stays until it is dismissed. */
export function UnreadCorrections({
  view,
  entrant,
}: {
  readonly view: TournamentView;
  readonly entrant: string;
}): ReactNode {
  const dismissed = useStored(read);
  const placeOf = ({ id }: PairingView): string => `${view.id} ${id} `;
  const keyOf = (pairing: PairingView): string => placeOf(pairing) + pairing.winner;
  function dismiss(group: readonly PairingView[]): void {
    const others = dismissed.filter((key) => !group.some((each) => key.startsWith(placeOf(each))));
    read.set([...others, ...group.map(keyOf)]);
  }
  const unread = pairingsOf(view, entrant).filter(
    (pairing) => isChanged(pairing) && !dismissed.includes(keyOf(pairing)),
  );
  return grouped(unread).map((group) => (
    <div key={keyOf(group[0]!)} className="correction" role="alert">
      <Notice>{tellGroup(view, group)}</Notice>
      <button
        type="button"
        className="button quiet icon"
        aria-label={t('entrant.dismissNotice')}
        onClick={() => dismiss(group)}
      >
        <X />
      </button>
    </div>
  ));
}
