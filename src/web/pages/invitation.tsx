import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode, SubmitEvent } from 'react';
import { Link, Navigate, useNavigate } from 'react-router';
import { MAX_NAME_LENGTH } from '../../core/words.ts';
import { titleOf } from '../../games/wording.ts';
import { DEFAULT_NAMES } from '../../match/default-names.ts';
import { rich, speaker, t } from '../language/speaker.ts';
import { fullNameOf, isCancelled } from '../match/narration.ts';
import { NoMatch } from '../match/opened-match.tsx';
import { RulesSummary } from '../rules/rules-summary.tsx';
import { client, failureOf, randomToken, UNTIL_ANSWERED } from '../server/client.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { type HeldSeat, keepSeat, playerName } from '../storage/seats.ts';
import { Stored, useStored } from '../storage/stored.ts';
import { Bunting } from '../ui/bunting.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';
import { TextField } from '../ui/fields.tsx';
import { Loading } from '../ui/loading.tsx';
import { Alert, Notice } from '../ui/notice.tsx';
import { useTitle } from '../ui/use-title.ts';

interface Props {
  readonly id: string;
  readonly invite: string;
  readonly held: HeldSeat | undefined;
}

/** Shows who invites and under which rules. Nothing is claimed until the guest says so. */
export function Invitation({ id, invite, held }: Props): ReactNode {
  const navigate = useNavigate();
  const name = useStored(playerName);
  useTitle(t('match.invitation.title'));
  // The token is stored before it is sent, so that a lost answer cannot lose the seat.
  const attempt = new Stored<string | null>(`joining.${id}`, null);
  const {
    data: match,
    failureReason,
    refetch,
  } = useQuery({
    queryKey: ['invitation', id],
    queryFn: () => client.match(id),
    gcTime: 0,
  });
  const joining = useMutation({
    ...UNTIL_ANSWERED,
    mutationFn() {
      const token = attempt.get() ?? randomToken();
      attempt.set(token);
      return client.join(id, { invite, name: name.trim() || DEFAULT_NAMES.guest, token });
    },
    onSuccess({ token }) {
      keepSeat({ id, tokens: [token] });
      attempt.set(undefined);
      navigate(`/m/${id}`, { replace: true });
    },
  });

  if (!match)
    return failureReason ? (
      <NoMatch id={id} failure={failureOf(failureReason)} onRetry={refetch} />
    ) : (
      <Loading />
    );
  const watch = (
    <Link className="button" to={`/m/${id}#watch`}>
      {t('match.watchButton')}
    </Link>
  );
  if (match.status.state !== 'waiting' && !attempt.get()) {
    if (isCancelled(match) && !held) {
      return (
        <DeadEnd title={t('match.invitation.cancelled.title')}>
          {t('match.invitation.cancelled.text')}
        </DeadEnd>
      );
    }
    if (held) return <Navigate to={`/m/${id}`} replace />;
    return (
      <DeadEnd title={t('match.invitation.used.title')} action={watch}>
        {t('match.invitation.used.text')}
      </DeadEnd>
    );
  }

  function join(event: SubmitEvent): void {
    event.preventDefault();
    if (!joining.isPending) joining.mutate();
  }

  const host = fullNameOf(match, match.players[0].invited ? 1 : 0);
  return (
    <form className="card stack narrow" onSubmit={join}>
      <Bunting />
      <h1>{t(`match.invitation.heading.${match.game}`, { name: host })}</h1>
      {held && (
        <Notice>
          {rich('match.invitation.yourOwn', {
            link: (inner) => <Link to={`/m/${id}`}>{inner}</Link>,
          })}
        </Notice>
      )}
      <h2 className="eyebrow">{titleOf(speaker, match)}</h2>
      <RulesSummary variant={match} secondsPerMove={match.clock?.secondsPerMove} />
      <TextField
        label={t('shell.yourNameLabel')}
        placeholder={t('shell.defaultName.guest')}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={(typed) => playerName.set(typed)}
      />
      <Alert>{joining.error && tellFailure(joining.error)}</Alert>
      <button type="submit" className="button primary large" aria-disabled={joining.isPending}>
        {t('match.invitation.joinButton')}
      </button>
      {joining.error && watch}
    </form>
  );
}
