import { Bot, Trophy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { SEATS } from '../../core/seat.ts';
import type { MatchView } from '../../match/view.ts';
import { nameOf } from './narration.ts';
import { moversIn } from './viewpoint.ts';

const HURRY_MS = 10_000;

interface Props {
  readonly match: MatchView;
  /** When `match` arrived, by `performance.now()`. */
  readonly at: number;
}

/** Both names, who is to move, and their clocks. */
export function Players({ match, at }: Props): ReactNode {
  const { players, clock, tournament, status } = match;
  const left = tournament?.noShowMs ?? clock?.remainingMs;
  const running = !tournament?.paused && (clock?.running ?? true);
  return (
    <ul className="players plain-list" aria-label="Players">
      {SEATS.map((seat) => {
        const { computer } = players[seat];
        const moving = moversIn(match).includes(seat);
        return (
          <li key={seat} data-seat={seat} aria-current={moving}>
            <bdi>{nameOf(match, seat)}</bdi>
            {computer && (
              <span className="level">
                <Bot role="img" aria-label="Computer" /> {computer}
              </span>
            )}
            {status.state === 'over' && status.winner === seat && (
              <Trophy role="img" aria-label="Winner" />
            )}
            {moving && !computer && left !== undefined && (
              <Countdown ms={left} since={running ? at : undefined} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Countdown({
  ms,
  since,
}: {
  readonly ms: number;
  readonly since: number | undefined;
}): ReactNode {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, ms - Math.max(0, now - (since ?? now)));
  const seconds = Math.ceil(left / 1000);
  return (
    <span className="clock" role="timer" data-hurry={left <= HURRY_MS}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
