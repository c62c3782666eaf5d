import { Check, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { SEATS, type Seat } from '../../../core/seat.ts';
import type { PairingView, TournamentView } from '../../../tournament/view.ts';
import { t } from '../../language/speaker.ts';
import { Name } from '../name.tsx';
import { remarkOn } from '../rulings.ts';

interface Props {
  readonly view: TournamentView;
  readonly pairing: PairingView;
}

/** A pairing's two names, and how it stands. */
export function Sides({ view, pairing }: Props): ReactNode {
  const { entrants, winner, outcome, live } = pairing;
  const you = view.you?.role === 'entrant' ? view.you.entrant : undefined;
  return (
    <span className="sides" data-live={live !== null}>
      {SEATS.map((seat) => {
        const entrant = entrants[seat];
        if (entrant === null) {
          return (
            <span key={seat} data-fate="empty">
              {pairing.bye && seat === 1
                ? t('sheets.side.bye')
                : outcome && t('sheets.side.nobody')}
            </span>
          );
        }
        const fate = outcome && (entrant === winner ? 'won' : 'lost');
        return (
          <span key={seat} data-fate={fate} data-you={entrant === you}>
            <Name view={view} entrant={entrant} />
            <Mark view={view} pairing={pairing} seat={seat} />
          </span>
        );
      })}
    </span>
  );
}

function Mark({ view, pairing, seat }: Props & { readonly seat: Seat }): ReactNode {
  const { entrants, winner, outcome, live, score, matches } = pairing;
  const won = entrants[seat] === winner;
  const remark = remarkOn(pairing);
  if (remark && (won || outcome === 'void'))
    return <abbr title={remark.words}>{remark.short}</abbr>;
  if (outcome && outcome !== 'played') return null;
  return (
    <>
      {won && <Check role="img" aria-label={t('sheets.side.wonLabel')} />}
      {live && seat === 0 && <Play role="img" aria-label={t('sheets.side.playingLabel')} />}
      {view.bestOf > 1 && matches.length > 0 && <b>{score[seat]}</b>}
    </>
  );
}
