import type { ShotView } from '../../../../games/battleship/view.ts';
import { PuzzleStep } from '../../../lessons/puzzle-step.tsx';
import type { Lesson } from '../../trainer.ts';
import { Hide } from './hide.tsx';
import { Hunt } from './hunt.tsx';
import type { Pond } from './lone-ship.ts';

const pond = (side: number, length: number): Pond => ({ rows: side, columns: side, length });

const shots = (result: 'hit' | 'miss', ...cells: string[]): ShotView[] =>
  cells.map((cell) => ({ cell, result }));

export const battleshipLessons: readonly Lesson[] = [
  {
    name: 'finish',
    steps: [
      {
        teaching: 'lessons.finish.beside',
        Step: (step) => <Hunt {...step} pond={pond(5, 3)} start={shots('hit', 'C3')} />,
      },
      {
        teaching: 'lessons.finish.line',
        Step: (step) => <Hunt {...step} pond={pond(6, 4)} start={shots('hit', 'C3', 'C4')} />,
      },
    ],
  },
  {
    name: 'room',
    steps: [
      {
        teaching: 'lessons.room.gaps',
        Step: (step) => (
          <PuzzleStep {...step} wish={{ kind: 'last-ship', difficulty: 1, seed: 0 }} />
        ),
      },
      {
        teaching: 'lessons.room.overlap',
        Step: (step) => (
          <PuzzleStep {...step} wish={{ kind: 'sure-hit', difficulty: 2, seed: 0 }} />
        ),
      },
    ],
  },
  {
    name: 'chequerboard',
    steps: [
      {
        teaching: 'lessons.chequerboard.shown',
        Step: (step) => <Hunt {...step} pond={pond(4, 2)} par={8} showsPattern />,
      },
      {
        teaching: 'lessons.chequerboard.unshown',
        Step: (step) => (
          <Hunt {...step} pond={pond(4, 2)} par={5} start={shots('miss', 'A1', 'C3', 'D2')} />
        ),
      },
      {
        teaching: 'lessons.chequerboard.wider',
        Step: (step) => <Hunt {...step} pond={pond(4, 3)} par={5} showsPattern />,
      },
    ],
  },
  {
    name: 'counting',
    steps: [
      {
        teaching: 'lessons.counting.few',
        Step: (step) => (
          <PuzzleStep {...step} wish={{ kind: 'likeliest', difficulty: 1, seed: 0 }} />
        ),
      },
      {
        teaching: 'lessons.counting.crossing',
        Step: (step) => (
          <PuzzleStep {...step} wish={{ kind: 'likeliest', difficulty: 2, seed: 0 }} />
        ),
      },
    ],
  },
  {
    name: 'hiding',
    steps: [
      {
        teaching: 'lessons.hiding.edges',
        Step: (step) => <Hide {...step} pond={pond(5, 3)} misses={3} />,
      },
      {
        teaching: 'lessons.hiding.apart',
        Step: (step) => <Hide {...step} pond={pond(5, 3)} laid={['B2', 'C2', 'D2', 'E2']} />,
      },
    ],
  },
];
