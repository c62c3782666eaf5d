import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import type { TournamentView } from '../../../tournament/view.ts';
import { client, failureOf } from '../../server/client.ts';
import { CheckField } from '../../ui/fields.tsx';
import { Loading } from '../../ui/loading.tsx';
import { NoTournament } from '../no-tournament.tsx';
import { Paged } from '../paged.tsx';
import { deskTokenOf } from '../places.ts';
import { useSuccessor } from '../use-successor.ts';
import { absenceOf } from '../wording.ts';
import type { PlanProps } from './plan.ts';
import { planAgain } from './plan-again.ts';
import { PlanForm } from './plan-form.tsx';

/** A finished tournament's settings and entrants, to change and run again. */
export default function RunAgainPage(): ReactNode {
  const { id = '' } = useParams();
  const organiser = client.as(deskTokenOf(id));
  const { data: view, error } = useQuery({
    queryKey: ['again', id],
    queryFn: () => organiser.tournament(id),
    gcTime: 0,
  });
  const successor = useSuccessor(view?.successor ?? null, organiser.token);
  if (error) return <NoTournament id={id} failure={failureOf(error)} />;
  if (!view || successor === undefined) return <Loading />;
  if (successor || view.state !== 'over' || !organiser.token) {
    return <Navigate to={`/t/${id}`} replace />;
  }
  return (
    <PlanForm
      title="Run again"
      first={planAgain(view)}
      carriedFields={(props) => <Carried view={view} {...props} />}
      create={(request, { carried }) =>
        organiser.desk(id).runAgain({
          ...request,
          entrants: [...carried.map((entrant) => ({ entrant })), ...(request.entrants ?? [])],
          // Otherwise there is a join link if there was one before.
          joining: request.joining || undefined,
        })
      }
    />
  );
}

function Carried({
  view,
  plan,
  onChange,
}: PlanProps & { readonly view: TournamentView }): ReactNode {
  const carried = new Set(plan.carried);
  const choose = (entrant: string, plays: boolean): void =>
    onChange({
      carried: view.entrants.flatMap(({ id }) =>
        (id === entrant ? plays : carried.has(id)) ? id : [],
      ),
    });
  return (
    <fieldset>
      <legend className="field-label">From last time</legend>
      <p className="muted small">Their links and open pages carry over.</p>
      <Paged noun="entrants" items={view.entrants}>
        {(page) => (
          <div className="carried">
            {page.map((entrant) => (
              <CheckField
                key={entrant.id}
                label={[entrant.label, absenceOf(view, entrant)].filter(Boolean).join(' · ')}
                value={carried.has(entrant.id)}
                onChange={(plays) => choose(entrant.id, plays)}
              />
            ))}
          </div>
        )}
      </Paged>
    </fieldset>
  );
}
