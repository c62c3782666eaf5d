// How a page moves on to the tournament that runs its own again, and back if that one is deleted.
import { useEffect, useRef } from 'react';
import { Stored } from '../storage/stored.ts';
import { useMovedTo } from './use-moved-to.ts';
import type { LiveTournament } from './use-tournament.ts';

interface Step {
  readonly from: string;
  readonly to: string;
}

const MOST_KEPT = 200;

/** The latest first. A page without a token has no other way to find where it came from. */
const steps = new Stored<readonly Step[]>('followed', []);
const deleted = new Set<string>();

/** True of a successor that this page has come back from. */
export function wasDeleted(id: string): boolean {
  return deleted.has(id);
}

/** The tournament that this page belongs in, or null if that is this one. Undefined until known. */
export function useOnward(
  id: string,
  token: string | undefined,
  { view, refused }: Pick<LiveTournament, 'view' | 'refused'>,
): string | null | undefined {
  const successor = useSuccessorToFollow(view);
  // The way to a further Run again leads through the tournament before.
  const cameFrom = refused?.status === 404 && steps.get().find(({ to }) => to === id)?.from;
  const movedTo = useMovedTo(id, token, refused);
  const origin = token ? movedTo : cameFrom || null;
  useEffect(() => {
    if (origin) deleted.add(id);
    else if (successor && !token) {
      steps.set([{ from: id, to: successor }, ...steps.get()].slice(0, MOST_KEPT));
    }
  }, [id, token, origin, successor]);
  return refused ? origin : (successor ?? null);
}

/** An entrant's link always leads on. Others follow only if they were there, so old results stay in reach. */
function useSuccessorToFollow(view: LiveTournament['view']): string | undefined {
  const atFirst = useRef<string | null>(undefined);
  if (!view) return undefined;
  const { you, successor } = view;
  if (atFirst.current === undefined) atFirst.current = successor;
  const follows = you?.role === 'entrant' ? you.carriedOver : successor !== atFirst.current;
  return follows && successor && !wasDeleted(successor) ? successor : undefined;
}
