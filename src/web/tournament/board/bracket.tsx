import './bracket.css';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'react-router';
import type { PairingView, TournamentView } from '../../../tournament/view.ts';
import { Paged } from '../paged.tsx';
import { roundOf } from '../wording.ts';
import { type Box, layOut, partsOf } from './layout.ts';
import { Sides } from './sides.tsx';

interface Props {
  readonly view: TournamentView;
  readonly title: string;
  readonly tree: readonly PairingView[];
  readonly finals?: readonly PairingView[];
}

/** From the middle of one box to the middle of the next, turning in the gap beside the first. */
function connect(from: Box, to: Box): string {
  const turn = from.x + 0.5 + Math.sign(to.x - from.x) / 2;
  return `M${from.x + 0.5} ${from.y + 0.5}H${turn}V${to.y + 0.5}H${to.x + 0.5}`;
}

/** A large bracket a part at a time, turning through the parts in which there is play. */
export function ProjectedBracket({ view, title, tree, finals = [] }: Props): ReactNode {
  const parts = partsOf(tree, finals, view.seeded);
  const name = tree[0]!.bracket;
  const last = parts.at(-1)!;
  const inPlay = parts.filter((part) => part.some(({ live, ready }) => live || ready));
  const turnsTo = (part: PairingView[]): boolean =>
    inPlay.length > 0 ? inPlay.includes(part) : part === last;
  return (
    <Paged key={name} name={name} noun="parts" items={parts} size={1} turnsTo={turnsTo}>
      {([part]) => (
        <Bracket view={view} title={title} tree={part!} finals={part === last ? finals : []} />
      )}
    </Paged>
  );
}

export function Bracket({ view, title, tree, finals = [] }: Props): ReactNode {
  const { width, height, boxes } = layOut(tree, finals, view.seeded);
  const lines = boxes.map((from) => {
    const to = boxes.find(({ pairing }) => pairing.id === from.pairing.next.winner);
    return to ? connect(from, to) : '';
  });
  return (
    <div className="bracket" style={{ '--columns': width, '--rows': height } as CSSProperties}>
      <div>
        <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={lines.join('')} />
        </svg>
        <ol className="plain-list" aria-label={title}>
          {boxes.map(({ pairing, x, y }) => {
            const match = pairing.matches.at(-1);
            const isFinal = pairing.bracket === 'final' || pairing.next.winner === null;
            const sides = <Sides view={view} pairing={pairing} />;
            return (
              <li key={pairing.id} style={{ '--x': x, '--y': y } as CSSProperties}>
                <span className={isFinal ? 'eyebrow' : 'visually-hidden'}>
                  {roundOf(view, pairing)}
                </span>
                {match ? <Link to={`/m/${match}#watch`}>{sides}</Link> : sides}
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}
