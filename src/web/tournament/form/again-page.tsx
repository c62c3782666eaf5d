import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import type { EntrantView, TournamentView } from '../../../tournament/view.ts';
import { t } from '../../language/speaker.ts';
import { client, failureOf } from '../../server/client.ts';
import { CheckField } from '../../ui/fields.tsx';
import { Loading } from '../../ui/loading.tsx';
import { NoTournament } from '../no-tournament.tsx';
import { Paged } from '../paged.tsx';
import { deskTokenOf } from '../places.ts';
import { useSuccessor } from '../use-successor.ts';
import { labelOf, tellAbsence } from '../wording.ts';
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
      title={t('planning.again.title')}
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
  function describe(entrant: EntrantView): string {
    const [name, absence] = [labelOf(entrant), tellAbsence(view, entrant)];
    return absence ? t('planning.again.absentEntrant', { name, absence }) : name;
  }
  const choose = (entrant: string, plays: boolean): void =>
    onChange({
      carried: view.entrants.flatMap(({ id }) =>
        (id === entrant ? plays : carried.has(id)) ? id : [],
      ),
    });
  return (
    <fieldset>
      <legend className="field-label">{t('planning.again.carried')}</legend>
      <p className="muted small">{t('planning.again.carriedNote')}</p>
      <Paged noun="entrants" items={view.entrants}>
        {(page) => (
          <div className="carried">
            {page.map((entrant) => (
              <CheckField
                key={entrant.id}
                label={describe(entrant)}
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
