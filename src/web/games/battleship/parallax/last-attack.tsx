import type { ReactNode } from 'react';
import type { ShotView } from '../../../../games/battleship/view.ts';
import type { MatchView, PastMove } from '../../../../match/view.ts';
import { Alert } from '../../../ui/notice.tsx';
import { MarkIcon } from '../board/sea.tsx';

const RESULTS = { miss: 'Miss', repeat: 'Miss', hit: 'Hit', sunk: 'Sink' };

function shotOf(past: PastMove | undefined): ShotView | undefined {
  return past && 'shots' in past ? past.shots[0] : undefined;
}

/** The last attack's result in one word, and what lies behind it. */
export function tellAttack(
  match: MatchView,
  past: PastMove | undefined,
): [result: string, detail: string] | undefined {
  const shot = shotOf(past);
  if (!past || !shot) return undefined;
  const remark = {
    miss: '',
    hit: '',
    repeat: ': already attacked',
    sunk: ` and sank the ${shot.ship}`,
  }[shot.result];
  return [RESULTS[shot.result], `${match.players[past.seat].name} attacked ${shot.cell}${remark}.`];
}

interface Props {
  readonly match: MatchView;
  readonly past: PastMove | undefined;
  /** Why the attack after it was refused. */
  readonly refusal: string | undefined;
}

/** It stays in sight while the page scrolls, so it also tells a refusal and the winner. */
export function LastAttack({ match, past, refusal }: Props): ReactNode {
  const { status, players } = match;
  const winner = status.state === 'over' && status.winner !== null && players[status.winner].name;
  const [result, detail] = tellAttack(match, past) ?? [];
  const outcome = shotOf(past)?.result;
  const mark = outcome === 'repeat' ? 'miss' : outcome;
  return (
    <section className="last-attack" aria-label="Last attack" data-result={mark}>
      {mark && !refusal && (
        <strong key={past?.ply}>
          <MarkIcon mark={mark} /> {result}
        </strong>
      )}
      {refusal ? (
        <Alert>{refusal}</Alert>
      ) : (
        <p>
          {detail ?? 'No attack yet.'} {winner && <b>{winner} wins.</b>}
        </p>
      )}
    </section>
  );
}
