import { type ReactNode, useMemo } from 'react';
import type { TournamentView } from '../../tournament/view.ts';
import { splitLabel } from './split-label.ts';
import { labelOf, nameIn } from './wording.ts';

interface Props {
  readonly view: TournamentView;
  readonly entrant: string;
}

/** An entrant's label, for a box that may have to cut it. */
export function Name({ view, entrant }: Props): ReactNode {
  const label = nameIn(view, entrant);
  const { entrants } = view;
  const [start, distinct, end] = useMemo(
    () => splitLabel(label, entrants.map(labelOf)),
    [label, entrants],
  );
  return (
    <bdi className="name" title={label}>
      <span>{start}</span>
      {distinct && <span className="distinct">{distinct}</span>}
      {end && <span>{end}</span>}
    </bdi>
  );
}
