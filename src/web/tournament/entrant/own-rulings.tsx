import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PairingView, TournamentView } from '../../../tournament/view.ts';
import { Stored, useStored } from '../../storage/stored.ts';
import { Notice } from '../../ui/notice.tsx';
import { tellResult } from '../rulings.ts';
import type { Player } from './tell-next.ts';

const read = new Stored<readonly string[]>('corrections-read', [], 'tab');

function resultsOf({ pairings }: TournamentView, entrant: string): PairingView[] {
  return pairings.filter(({ outcome, entrants }) => outcome && entrants.includes(entrant));
}

/** Every correction of an entrant's results, and their last result if play did not decide it. */
export function OwnRulings({
  view,
  you,
}: {
  readonly view: TournamentView;
  readonly you: Player;
}): ReactNode {
  const results = resultsOf(view, you.entrant);
  // The headline tells of the bye in the round that is being played.
  const last = you.bye ? undefined : results.at(-1);
  return results
    .filter(
      (each) => each.corrected || (each === last && (each.outcome !== 'played' || each.cause)),
    )
    .map((pairing) => <Notice key={pairing.id}>{tellResult(view, pairing)}</Notice>);
}

/** Above a game, where room is short, a correction stays until it is dismissed. */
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
  const dismiss = (pairing: PairingView): void =>
    read.set([...dismissed.filter((key) => !key.startsWith(placeOf(pairing))), keyOf(pairing)]);
  return resultsOf(view, entrant)
    .filter((pairing) => pairing.corrected && !dismissed.includes(keyOf(pairing)))
    .map((pairing) => (
      <div key={keyOf(pairing)} className="correction" role="alert">
        <Notice>{tellResult(view, pairing)}</Notice>
        <button
          type="button"
          className="button quiet icon"
          aria-label="Dismiss"
          onClick={() => dismiss(pairing)}
        >
          <X />
        </button>
      </div>
    ));
}
