import type { ReactNode } from 'react';
import type { MatchView, PastMove } from '../../../../match/view.ts';
import { MarkIcon } from '../board/sea.tsx';

const RESULTS = { miss: 'Miss', repeat: 'Miss', hit: 'Hit', sunk: 'Sink' };

/** The last attack's result in one word, and what lies behind it. */
export function tellAttack(
  match: MatchView,
  past: PastMove | undefined,
): [result: string, detail: string] | undefined {
  const shot = past && 'shots' in past ? past.shots[0] : undefined;
  if (!past || !shot) return undefined;
  const remark = {
    miss: '',
    hit: '',
    repeat: ': already attacked',
    sunk: ` and sank the ${shot.ship}`,
  }[shot.result];
  return [RESULTS[shot.result], `${match.players[past.seat].name} attacked ${shot.cell}${remark}.`];
}

export function LastAttack({
  match,
  past,
}: {
  readonly match: MatchView;
  readonly past: PastMove | undefined;
}): ReactNode {
  const [result, detail] = tellAttack(match, past) ?? [];
  const mark = result === 'Sink' ? 'sunk' : result === 'Hit' ? 'hit' : 'miss';
  return (
    <section className="last-attack" aria-label="Last attack" data-result={result}>
      {result && (
        <strong key={past?.ply}>
          <MarkIcon mark={mark} /> {result}
        </strong>
      )}
      <p>{detail ?? 'No attack yet.'}</p>
    </section>
  );
}
