import type { ReactNode } from 'react';
import { t } from '../language/speaker.ts';
import { useConnection } from '../server/use-live.ts';

export function ConnectionStatus(): ReactNode {
  const state = useConnection();
  return (
    <p
      className="connection"
      data-state={state}
      role="status"
      aria-label={t('shell.connectionLabel')}
    >
      {state !== 'idle' && t(`shell.connection.${state}`)}
    </p>
  );
}
