import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../language/speaker.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { Alert } from '../../ui/notice.tsx';
import { NameButtons } from '../name-buttons.tsx';
import { useClassRequest } from '../use-class.ts';
import type { AsMember } from './now.tsx';

/** Games between events. */
export function Challenges(props: AsMember): ReactNode {
  const { view, you } = props;
  const { send, busy, failure } = useClassRequest(props);
  const free = view.members.filter(({ present, playing }) => present && !playing);
  const isFree = free.some(({ id }) => id === you.member);
  if (!view.settings.challenges || view.current?.state === 'running' || !isFree) return null;
  const others = free.filter(({ id }) => id !== you.member);
  const wanted = view.members.find(({ id }) => id === you.challenging);
  const challenge = (member?: string): void => send('POST', '/challenge', { member });
  return (
    <section className="card stack" aria-label={t('member.challenges.title')}>
      <h2>{t('member.challenges.title')}</h2>
      {view.members
        .filter(({ id }) => you.challengedBy.includes(id))
        .map(({ id, label }) => (
          <div key={id} className="class-call row spread">
            <strong>{t('member.challenges.from', { name: label })}</strong>
            <div className="row">
              <OnceButton className="button primary" disabled={busy} onPress={() => challenge(id)}>
                {t('member.challenges.acceptButton')}
              </OnceButton>
              <OnceButton disabled={busy} onPress={() => send('POST', '/decline', { member: id })}>
                {t('member.challenges.declineButton')}
              </OnceButton>
            </div>
          </div>
        ))}
      {you.challenging ? (
        <div className="class-call row spread">
          <p role="status">
            {wanted
              ? t('member.challenges.waitingFor', { name: wanted.label })
              : t('member.challenges.waitingForAnyone')}
          </p>
          <OnceButton disabled={busy} onPress={() => send('DELETE', '/challenge')}>
            {t('member.challenges.withdrawButton')}
          </OnceButton>
        </div>
      ) : (
        <OnceButton className="button primary large" disabled={busy} onPress={challenge}>
          <Shuffle /> {t('member.challenges.anyoneButton')}
        </OnceButton>
      )}
      <Alert>{failure}</Alert>
      <p className="muted">
        {t(others.length > 0 ? 'member.challenges.pick' : 'member.challenges.nobodyFree')}
      </p>
      <NameButtons members={others} onPick={({ id }) => challenge(id)} />
    </section>
  );
}
