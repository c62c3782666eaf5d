import type { ReactNode } from 'react';
import { hostToken } from '../../host/host-token.ts';
import { rich, t } from '../../language/speaker.ts';
import { client } from '../../server/client.ts';
import { useSite } from '../../server/use-site.ts';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { code } from '../tags.tsx';
import { FIRST_PLAN } from './plan.ts';
import { PlanForm } from './plan-form.tsx';

export default function NewTournamentPage(): ReactNode {
  const token = hostToken.get();
  if (useSite()?.hostOnly && !token) {
    return (
      <DeadEnd title={t('planning.hostOnly.title')}>
        {rich('planning.hostOnly.advice', { code, command: 'regatta host' })}
      </DeadEnd>
    );
  }
  return (
    <PlanForm
      title={t('planning.title')}
      first={FIRST_PLAN}
      create={(request) => client.as(token).createTournament(request)}
    />
  );
}
