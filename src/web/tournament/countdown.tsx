import { Bell } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import type { TournamentView } from '../../tournament/view.ts';
import { arrivalOf } from './use-tournament.ts';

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

function TimeLeft({ view }: { readonly view: TournamentView }): ReactNode {
  const running = view.state === 'running';
  const seconds = useSyncExternalStore(tick, () => {
    const passed = running ? Date.now() - arrivalOf(view) : 0;
    return Math.ceil(Math.max(0, view.remainingMs! - passed) / 1000);
  });
  const digits = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .slice(seconds < 3600 ? 1 : 0)
    .map((part, index) => String(part).padStart(index === 0 ? 1 : 2, '0'));
  return (
    <span
      className="countdown"
      role="timer"
      aria-label="Until the bell"
      data-hurry={running && seconds <= HURRY_SECONDS}
    >
      <Bell />
      {digits.join(':')}
    </span>
  );
}
