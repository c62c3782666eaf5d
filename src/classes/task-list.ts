// A task's zip has a folder for each member, and this list, since a folder's name cannot hold every name.
import { z } from 'zod';

export const TASK_LIST = 'regatta-task.json';

export const TaskList = z.object({
  task: z.string(),
  /** With `rules`, what `--preset` and `--rule` would say. */
  preset: z.string(),
  rules: z.record(z.string(), z.unknown()),
  students: z.array(
    z.object({ folder: z.string(), name: z.string(), id: z.string(), late: z.boolean() }),
  ),
});
export type TaskList = z.infer<typeof TaskList>;
