import { battleshipLessons } from './battleship/training/lessons.tsx';
import { kaylesLessons } from './kayles/training/mirror.tsx';
import type { Lesson } from './trainer.ts';

/** In the order in which they are taken. */
export const LESSONS: readonly Lesson[] = [...battleshipLessons, ...kaylesLessons];
