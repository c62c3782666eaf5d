import type { ReactNode } from 'react';
import { useConnection } from '../server/use-live.ts';

export function Loading(): ReactNode {
  const lost = useConnection() === 'lost';
  return (
    <p className="loading">
      {lost ? 'This page needs the server. It opens as soon as that can be reached.' : 'Loading…'}
    </p>
  );
}
