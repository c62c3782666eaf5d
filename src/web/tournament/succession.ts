// How a page moves on to the tournament that runs its own again, and back if that one is deleted.
import { useEffect, useRef } from 'react';
import { Stored } from '../storage/stored.ts';
import type { LiveTournament } from './use-tournament.ts';

interface Step {
  readonly from: string;
  readonly to: string;
  readonly token: string | undefined;
}

const MOST_KEPT = 200;

/** The latest first. */
const steps = new Stored<readonly Step[]>('followed', []);
const deleted = new Set<string>();

/** True of a successor that this page has come back from. */
export function wasDeleted(id: string): boolean {
  return deleted.has(id);
}

/** The tournament that this page belongs in, if that is another. */
export function useOnward(
  id: string,
  token: string | undefined,
  { view, refused }: Pick<LiveTournament, 'view' | 'refused'>,
): string | undefined {
  const successor = useSuccessorToFollow(view);
  // The way to a further Run again leads through the tournament before.
  const origin =
    refused?.status === 404
      ? steps.get().find((step) => step.to === id && step.token === token)?.from
      : undefined;
  useEffect(() => {
    if (origin) deleted.add(id);
    else if (successor) {
      steps.set([{ from: id, to: successor, token }, ...steps.get()].slice(0, MOST_KEPT));
    }
  }, [id, token, origin, successor]);
  return refused ? origin : successor;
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
