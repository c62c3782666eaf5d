import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Seat } from '../../core/seat.ts';

export function reviewPath(id: string, seat?: Seat): string {
  return `/m/${id}/review${seat === undefined ? '' : `?seat=${seat}`}`;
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
      <ChartLine /> Review
    </Link>
  );
}
