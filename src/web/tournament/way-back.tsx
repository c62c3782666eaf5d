import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate, useMatch } from 'react-router';
import { t } from '../language/speaker.ts';
import { pathFor, tokenOf, usePlaces } from './places.ts';
import { useTournament } from './use-tournament.ts';

interface Props {
  readonly tournament: string;
}

/** Leads from a match's own page to its tournament. */
export function WayBack({ tournament }: Props): ReactNode {
  const token = tokenOf(tournament);
  const isEntrant = usePlaces().some((place) => place.token === token && place.entrant !== null);
  if (useMatch('/t/:id')) return null;
  return (
    <Link className="button" to={pathFor(tournament, token)}>
      <Trophy /> {t('places.backToTournament')}
      {isEntrant && <Summons tournament={tournament} />}
    </Link>
  );
}

/** An entrant who is watching or reviewing a game must not miss their own. */
function Summons({ tournament }: Props): ReactNode {
  const token = tokenOf(tournament);
  const you = useTournament(tournament, token).view?.you;
  const isDue = you?.role === 'entrant' && you.next.step === 'play';
  return isDue && <Navigate to={pathFor(tournament, token)} replace />;
}
