// A room in words: for its page, and in English for the answers that the server itself gives.
import type { Speaker } from '../messages/speaker.ts';
import type { Declined, ExerciseName, ShownGame } from './room.ts';

export function nameExercise({ t }: Speaker, exercise: ExerciseName): string {
  return t(`rooms.exercise.${exercise}`);
}

export function tellStanding({ t }: Speaker, { standing }: ShownGame): string {
  return standing.map(({ code, values }) => t(`rooms.standing.${code}`, values as never)).join(' ');
}

export function tellDeclined({ t }: Speaker, { code, values }: Declined): string {
  return t(`rooms.why.${code}`, values as never);
}
