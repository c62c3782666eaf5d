import { useEffect, useEffectEvent, useRef } from 'react';
import { other } from '../../core/seat.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { clearNotifications, notify } from '../alerts/notifications.ts';
import { LOST, LOW_TIME, playSound, WON, wakeAudio, YOUR_TURN } from '../alerts/sound.ts';
import { useWakeLock } from '../alerts/use-wake-lock.ts';
import { screensOf } from '../games/screens.ts';
import { t } from '../language/speaker.ts';
import { HURRY_MS, isSlow, timeLeftIn } from './clock.ts';
import { headlineOf, isCancelled, isPlacing, nameOf } from './narration.ts';
import { actorOf, celebrates, type Viewpoint } from './viewpoint.ts';

/** Of moves that arrive together, only the last ones are sounded. */
const MOST_SOUNDED = 2;

/** True where the other seat is somebody else's, so that a turn can come at any time. */
export function waitsForOthers(match: MatchView, { held }: Viewpoint): boolean {
  if (held.length !== 1) return false;
  return match.tournament !== null || !match.players[other(held[0]!)].computer;
}

/** Sounds, vibration, notifications and a screen that stays awake: how a player knows without looking. */
export function useAlerts(
  match: MatchView,
  moves: readonly PastMove[],
  viewpoint: Viewpoint,
): void {
  const { status, ply, clock, tournament } = match;
  const over = status.state === 'over';
  const owing = actorOf(match, viewpoint) !== undefined;
  const remote = waitsForOthers(match, viewpoint);

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    if (navigator.userActivation?.hasBeenActive) wakeAudio();
    addEventListener('click', wakeAudio, { signal });
    addEventListener('keydown', wakeAudio, { signal });
    document.addEventListener('visibilitychange', () => document.hidden || clearNotifications(), {
      signal,
    });
    return () => stop.abort();
  }, []);

  // A tournament's next game opens by itself, so a turn that is there from the start is news too.
  const before = useRef({ ply, over, owing: owing && !tournament, placing: isPlacing(match) });
  const tellNews = useEffectEvent(() => {
    const was = before.current;
    before.current = { ply, over, owing, placing: isPlacing(match) };
    for (const past of moves.slice(was.ply, ply).slice(-MOST_SOUNDED)) {
      const sound = screensOf(match).soundOf(past);
      if (sound) playSound(sound);
    }
    const ended = over && !was.over && !isCancelled(match);
    if (ended) playSound(celebrates(match, viewpoint) ? WON : LOST);
    const called = remote && owing && (!was.owing || was.placing !== isPlacing(match));
    if (called) playSound(YOUR_TURN);
    if (called || (remote && ended)) {
      notify(
        headlineOf(match, viewpoint),
        t('match.notificationText', { name: nameOf(match, other(viewpoint.you!)) }),
      );
    }
  });
  useEffect(() => tellNews());

  useEffect(() => {
    const left = timeLeftIn(match);
    if (!owing || !left?.running) return undefined;
    // A short clock would be low from its start.
    const warning = Math.min(
      HURRY_MS,
      ((match.clock?.secondsPerMove ?? Number.POSITIVE_INFINITY) * 1000) / 3,
    );
    if (left.ms <= warning) return undefined;
    const timer = setTimeout(playSound, left.ms - warning, LOW_TIME);
    return () => clearTimeout(timer);
  }, [match, owing]);

  const hurried = tournament !== null || (clock !== null && !isSlow(match));
  useWakeLock(hurried && !over && viewpoint.held.length > 0);
}
