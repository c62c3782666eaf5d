import { Check, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { SEATS, type Seat } from '../../../core/seat.ts';
import type { PairingView, TournamentView } from '../../../tournament/view.ts';
import { nameIn, OUTCOME_WORDS } from '../wording.ts';

interface Props {
  readonly view: TournamentView;
  readonly pairing: PairingView;
}

const SHORT_OUTCOMES: Readonly<Record<string, string>> = { walkover: 'w/o', awarded: 'awd' };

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
              {pairing.bye && seat === 1 ? 'bye' : outcome && 'nobody'}
            </span>
          );
        }
        const fate = outcome && (entrant === winner ? 'won' : 'lost');
        return (
          <span key={seat} data-fate={fate} data-you={entrant === you}>
            <Name name={nameIn(view, entrant)} />
            <Mark view={view} pairing={pairing} seat={seat} />
          </span>
        );
      })}
    </span>
  );
}

/** A name too long for its box is cut before its number, which is all that tells namesakes apart. */
function Name({ name }: { readonly name: string }): ReactNode {
  const stem = name.replace(/ \d{1,4}$/, '');
  return (
    <bdi title={name}>
      <span>{stem}</span>
      {name.slice(stem.length)}
    </bdi>
  );
}

function Mark({ view, pairing, seat }: Props & { readonly seat: Seat }): ReactNode {
  const { entrants, winner, outcome, live, score, matches } = pairing;
  const won = entrants[seat] === winner;
  if (outcome === 'void') return <small>out</small>;
  if (outcome && outcome !== 'played') {
    const short = SHORT_OUTCOMES[outcome];
    return won && short && <abbr title={OUTCOME_WORDS[outcome]}>{short}</abbr>;
  }
  return (
    <>
      {won && <Check role="img" aria-label="won" />}
      {live && seat === 0 && <Play role="img" aria-label="playing now against" />}
      {view.bestOf > 1 && matches.length > 0 && <b>{score[seat]}</b>}
    </>
  );
}
