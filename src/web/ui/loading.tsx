import type { ReactNode } from 'react';
import { t } from '../language/speaker.ts';
import { useConnection } from '../server/use-live.ts';

export function Loading(): ReactNode {
  const lost = useConnection() === 'lost';
  return <p className="loading">{lost ? t('shell.needsServer') : t('shell.loading')}</p>;
}
