import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Steps } from './steps.tsx';

/** The ply that the address names as `?move=`, if it does. */
export function useLinkedPly(): number | undefined {
  return Number(useSearchParams()[0].get('move')) || undefined;
}

/**
 * A place among steps, each of which belongs to one of `plies`. Until one is chosen it is that of
 * the link, or else the first moment to learn from, which may be known only after a while.
 */
export function useSteps(
  noun: Steps['noun'],
  plies: readonly number[],
  firstMoment: number | undefined,
): Steps {
  const linked = plies.indexOf(useLinkedPly() ?? 0);
  const [chosen, setChosen] = useState(linked < 0 ? undefined : linked);
  return { noun, count: plies.length, at: chosen ?? firstMoment ?? 0, onChoose: setChosen };
}
