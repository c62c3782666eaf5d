import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Seat } from '../../core/seat.ts';
import { t } from '../language/speaker.ts';

export function reviewPath(id: string, seat?: Seat, revision?: number): string {
  const given = Object.entries({ seat, revision }).filter(([, value]) => value !== undefined);
  return `/m/${id}/review${given.length > 0 ? '?' : ''}${given.map((pair) => pair.join('=')).join('&')}`;
}

export function ReviewLink({
  id,
  seat,
}: {
  readonly id: string;
  readonly seat: Seat | undefined;
}): ReactNode {
  return (
    <Link className="button" to={reviewPath(id, seat)}>
      <ChartLine /> {t('match.reviewButton')}
    </Link>
  );
}
