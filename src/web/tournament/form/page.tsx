import type { ReactNode } from 'react';
import { hostToken } from '../../host/host-token.ts';
import { client } from '../../server/client.ts';
import { useSite } from '../../server/use-site.ts';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { FIRST_PLAN } from './plan.ts';
import { PlanForm } from './plan-form.tsx';

export default function NewTournamentPage(): ReactNode {
  const token = hostToken.get();
  if (useSite()?.hostOnly && !token) {
    return (
      <DeadEnd title="Only the host creates tournaments here">
        Ask whoever runs this server for a desk. If that is you, first open the link that{' '}
        <code>regatta host</code> prints.
      </DeadEnd>
    );
  }
  return (
    <PlanForm
      title="New tournament"
      first={FIRST_PLAN}
      create={(request) => client.as(token).createTournament(request)}
    />
  );
}
