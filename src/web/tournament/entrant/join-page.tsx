import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { client, explainFailure, randomToken, UNTIL_ANSWERED } from '../../server/client.ts';
import { playerName } from '../../storage/seats.ts';
import { Stored } from '../../storage/stored.ts';
import { Bunting } from '../../ui/bunting.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Alert, Notice } from '../../ui/notice.tsx';
import { Heading } from '../heading.tsx';
import { NoTournament } from '../no-tournament.tsx';
import { takePart, usePlaces } from '../places.ts';
import { EventRules } from './event-rules.tsx';

export function JoinPage({
  id,
  invite,
}: {
  readonly id: string;
  readonly invite: string;
}): ReactNode {
  const [name, setName] = useState(() => playerName.get());
  const held = usePlaces().find((place) => place.id === id && place.entrant !== null);
  const navigate = useNavigate();
  // The token is stored before it is sent, so that asking twice cannot enter someone twice.
  const unanswered = new Stored<string | null>(`entering.${id}`, null);
  const { data: view, error } = useQuery({
    queryKey: ['join', id],
    queryFn: () => client.tournament(id),
  });
  const entering = useMutation({
    ...UNTIL_ANSWERED,
    mutationFn() {
      unanswered.set(unanswered.get() ?? randomToken());
      return client.joinTournament(id, { invite, name, token: unanswered.get()! });
    },
    onSuccess({ token }) {
      takePart(id, token);
      playerName.set(name);
      unanswered.set(undefined);
      navigate(`/t/${id}`, { replace: true });
    },
  });
  if (error) return <NoTournament id={id} status={404} />;
  if (!view) return <Loading />;

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    if (!entering.isPending) entering.mutate();
  }

  return (
    <form className="card stack narrow" onSubmit={enter}>
      <Bunting />
      <Heading view={view} />
      {held && (
        <Link className="button primary large" to={`/t/${id}#token=${held.token}`}>
          <span>
            Carry on as <bdi>{held.entrant}</bdi>
          </span>
        </Link>
      )}
      {view.joining || unanswered.get() ? (
        <>
          <TextField
            label={held ? 'Or enter someone else' : 'Your name'}
            required
            pattern=".*\S.*"
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={setName}
          />
          <Alert>{entering.error && explainFailure(entering.error)}</Alert>
          <button
            type="submit"
            className={held ? 'button' : 'button primary large'}
            aria-disabled={entering.isPending}
          >
            Join the tournament
          </button>
        </>
      ) : (
        <Notice>
          Joining is closed. Ask the organiser to add you, or{' '}
          <Link to={`/t/${id}#watch`}>watch the tournament</Link>.
        </Notice>
      )}
      <h2 className="eyebrow">The rules</h2>
      <EventRules view={view} />
    </form>
  );
}
