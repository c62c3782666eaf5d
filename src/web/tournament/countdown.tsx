import { Bell } from 'lucide-react';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { formatTimeLeft } from '../../core/durations.ts';
import type { TournamentView } from '../../tournament/view.ts';
import { speaker, t } from '../language/speaker.ts';
import { useConnection } from '../server/use-live.ts';
import { arrivalOf, POLL_MS } from './use-tournament.ts';

const TICK_MS = 250;
const HURRY_SECONDS = 60;

function tick(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

/** The time until a timed event's bell. */
export function Countdown({ view }: { readonly view: TournamentView }): ReactNode {
  return view.remainingMs === null || view.state === 'over' ? null : <TimeLeft view={view} />;
}

/** The same in a bar that stays at the top of a page that is scrolled. */
export function PinnedCountdown({ view }: { readonly view: TournamentView }): ReactNode {
  return (
    <div className="bell-bar">
      <Countdown view={view} />
    </div>
  );
}

function TimeLeft({ view }: { readonly view: TournamentView }): ReactNode {
  const running = view.state === 'running';
  const lost = useConnection() === 'lost';
  const lostAt = useMemo(() => (lost ? Date.now() : Number.POSITIVE_INFINITY), [lost]);
  const seconds = useSyncExternalStore(tick, () => {
    // The bell waits for a server that is away, so the digits stop once it has gone silent.
    const heardUntil = Math.max(lostAt, arrivalOf(view) + POLL_MS);
    const passed = running ? Math.min(Date.now(), heardUntil) - arrivalOf(view) : 0;
    return Math.ceil(Math.max(0, view.remainingMs! - passed) / 1000);
  });
  return (
    <span
      className="countdown"
      role="timer"
      aria-label={t('event.countdownLabel')}
      data-hurry={running && seconds <= HURRY_SECONDS}
    >
      <Bell />
      {formatTimeLeft(speaker, seconds * 1000)}
    </span>
  );
}
