import { type ReactNode, useState } from 'react';
import type { StepProps } from '../games/trainer.ts';
import { Solving, UNTRIED, WishedPuzzle } from '../puzzles/solving.tsx';
import type { PuzzleWish } from '../review/worker.ts';

export function PuzzleStep({
  wish,
  ...step
}: StepProps & { readonly wish: PuzzleWish }): ReactNode {
  const [standing, setStanding] = useState(UNTRIED);
  return (
    <WishedPuzzle wish={wish}>
      {(puzzle) => <Solving puzzle={puzzle} standing={standing} onChange={setStanding} {...step} />}
    </WishedPuzzle>
  );
}
