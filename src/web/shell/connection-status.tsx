import type { ReactNode } from 'react';
import { useConnection } from '../server/use-live.ts';

const WORDS = { idle: '', connecting: 'Connecting', live: 'Live', lost: 'Reconnecting…' };

export function ConnectionStatus(): ReactNode {
  const state = useConnection();
  return (
    <p className="connection" data-state={state} role="status" aria-label="Connection">
      {WORDS[state]}
    </p>
  );
}
