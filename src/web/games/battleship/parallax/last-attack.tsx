import type { ReactNode } from 'react';
import type { ShotView } from '../../../../games/battleship/view.ts';
import { shipValues } from '../../../../games/battleship/wording.ts';
import type { MatchView, PastMove } from '../../../../match/view.ts';
import { cellNamer } from '../../../labels/choice.ts';
import { t } from '../../../language/speaker.ts';
import { nameOf } from '../../../match/narration.ts';
import { Alert } from '../../../ui/notice.tsx';
import { MarkIcon } from '../board/sea.tsx';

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
  const { result, ship } = shot;
  const attack = { player: nameOf(match, past.seat), cell: cellNamer(match)(shot.cell) };
  if (result === 'repeat')
    return [t('parallaxPage.result.miss'), t('parallaxPage.attackedAgain', attack)];
  const detail =
    result === 'sunk'
      ? t('parallaxPage.attackedAndSank', { ...attack, ...shipValues(ship!) })
      : t('parallaxPage.attacked', attack);
  return [t(`parallaxPage.result.${result}`), detail];
}

interface Props {
  readonly match: MatchView;
  readonly past: PastMove | undefined;
  /** Why the attack after it was refused. */
  readonly refusal: string | undefined;
}

/** It stays in sight while the page scrolls, so it also tells a refusal and the winner. */
export function LastAttack({ match, past, refusal }: Props): ReactNode {
  const { status } = match;
  const winner = status.state === 'over' && status.winner !== null && nameOf(match, status.winner);
  const [result, detail] = tellAttack(match, past) ?? [];
  const outcome = shotOf(past)?.result;
  const mark = outcome === 'repeat' ? 'miss' : outcome;
  return (
    <section className="last-attack" aria-label={t('parallaxPage.lastAttack')} data-result={mark}>
      {mark && !refusal && (
        <strong key={past?.ply}>
          <MarkIcon mark={mark} /> {result}
        </strong>
      )}
      {refusal ? (
        <Alert>{refusal}</Alert>
      ) : (
        <p>
          {detail ?? t('parallaxPage.noAttack')}{' '}
          {winner && <b>{t('parallaxPage.wins', { name: winner })}</b>}
        </p>
      )}
    </section>
  );
}
