import { Bot, Trophy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { formatTimeLeft } from '../../core/durations.ts';
import { SEATS } from '../../core/seat.ts';
import type { MatchView } from '../../match/view.ts';
import { speaker, t } from '../language/speaker.ts';
import { HURRY_MS, timeLeftIn } from './clock.ts';
import { isCancelled, nameOf } from './narration.ts';
import { moversIn, winnerOf } from './viewpoint.ts';

interface Props {
  readonly match: MatchView;
  /** When `match` arrived, by `performance.now()`. */
  readonly at: number;
}

/** Both names, who is to move, and their clocks. */
export function Players({ match, at }: Props): ReactNode {
  const { players } = match;
  const left = timeLeftIn(match);
  return (
    <ul className="players plain-list" aria-label={t('match.playersLabel')}>
      {SEATS.map((seat) => {
        const { computer } = players[seat];
        const moving = moversIn(match).includes(seat);
        return (
          <li key={seat} data-seat={seat} aria-current={moving}>
            <bdi>{nameOf(match, seat)}</bdi>
            {computer && (
              <span className="level">
                <Bot role="img" aria-label={t('shell.defaultName.computer')} />{' '}
                {t(`match.levelBesideName.${computer}`)}
              </span>
            )}
            {winnerOf(match) === seat && !isCancelled(match) && (
              <Trophy role="img" aria-label={t('match.winnerLabel')} />
            )}
            {moving && !computer && left && (
              <Countdown ms={left.ms} since={left.running ? at : undefined} />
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
  return (
    <span className="clock" role="timer" data-hurry={left <= HURRY_MS}>
      {formatTimeLeft(speaker, left)}
    </span>
  );
}
