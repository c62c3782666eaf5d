import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { RegattaError } from '../../../client/connection.ts';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { rich, t } from '../../language/speaker.ts';
import { client, randomToken, UNTIL_ANSWERED } from '../../server/client.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { playerName } from '../../storage/seats.ts';
import { Stored } from '../../storage/stored.ts';
import { Bunting } from '../../ui/bunting.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Alert, Notice } from '../../ui/notice.tsx';
import { Heading } from '../heading.tsx';
import { NoTournament } from '../no-tournament.tsx';
import { OnceButton } from '../once-button.tsx';
import { usePlaces } from '../places.ts';
import { useTournament } from '../use-tournament.ts';
import { EventRules, TimedScoring } from './event-rules.tsx';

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
  const { view, refused, deleted } = useTournament(id, undefined);
  const entering = useMutation({
    ...UNTIL_ANSWERED,
    mutationFn(asked: { name: string; unique: boolean }) {
      unanswered.set(unanswered.get() ?? randomToken());
      return client.joinTournament(id, { ...asked, invite, token: unanswered.get()! });
    },
    onSuccess({ token }) {
      playerName.set(name);
      unanswered.set(undefined);
      navigate(`/t/${id}#token=${token}`, { replace: true });
    },
    onError: () => unanswered.set(undefined),
  });
  if (refused) return <NoTournament id={id} failure={refused} deleted={deleted} />;
  if (!view) return <Loading />;
  const failure = entering.variables?.name === name ? entering.error : null;
  const isTaken = failure instanceof RegattaError && failure.code === 'name-taken';

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    if (!entering.isPending) entering.mutate({ name, unique: true });
  }

  return (
    <form className="card stack narrow" onSubmit={enter}>
      <Bunting />
      <Heading view={view} />
      {held && (
        <Link className="button primary large" to={`/t/${id}#token=${held.token}`}>
          {t('entrant.join.carryOnAs', { name: held.entrant! })}
        </Link>
      )}
      {view.joining || unanswered.get() ? (
        <>
          <TextField
            label={held ? t('entrant.join.someoneElse') : t('entrant.join.yourName')}
            required
            pattern=".*\S.*"
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={setName}
          />
          <OnceButton
            className={held ? 'button' : 'button primary large'}
            disabled={entering.isPending}
          >
            {t('entrant.join.button')}
          </OnceButton>
          <Alert reveal>{failure && tellFailure(failure)}</Alert>
          {isTaken && <Notice>{t('entrant.join.noCard')}</Notice>}
          {isTaken && (
            <OnceButton disabled={false} onPress={() => entering.mutate({ name, unique: false })}>
              {t('entrant.join.namesakeButton')}
            </OnceButton>
          )}
        </>
      ) : (
        <Notice>
          {rich('entrant.join.closed', {
            link: (inner) => <Link to={`/t/${view.successor ?? id}#watch`}>{inner}</Link>,
          })}
        </Notice>
      )}
      <TimedScoring view={view} />
      <h2 className="eyebrow">{t('entrant.rules.title')}</h2>
      <EventRules view={view} />
    </form>
  );
}
