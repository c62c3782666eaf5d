import { MAX_TASKS } from '../../classes/limits.ts';
import { activeMembers, type Class } from '../../classes/state.ts';
import {
  findTask,
  type LatestHandIn,
  latestHandIns,
  type ReadHandIn,
  type Task,
  type TaskDesk,
  type TaskView,
  viewTask,
} from '../../classes/tasks.ts';
import { andThen, ok, type Result, refuse } from '../../core/result.ts';
import { isSolo } from '../../games/catalog.ts';
import type { NewTask, TaskChanges } from '../../wire/work-requests.ts';
import { newToken } from '../ledger/secrets.ts';
import type { Access } from '../ledger/subject.ts';
import type { ComputerPool } from '../workers/computer-pool.ts';
import type { ClassDesks } from './desks.ts';
import type { ClassParts } from './keeper.ts';
import { zipTask } from './task-zip.ts';

interface Collected {
  readonly group: Class;
  readonly task: Task;
  readonly handIns: readonly LatestHandIn[];
}

/** The teacher's side of a task: setting it, and collecting it. */
export class Tasks {
  readonly #store: ClassParts['store'];
  readonly #desks: ClassDesks;
  readonly #pool: ComputerPool;

  constructor({ store }: ClassParts, desks: ClassDesks, pool: ComputerPool) {
    this.#store = store;
    this.#desks = desks;
    this.#pool = pool;
  }

  async set(access: Access, request: NewTask): Promise<Result<TaskView>> {
    const { name, preset = 'classic', rules, deadline = null, key } = request;
    const admitted = await this.#desks.admit(access);
    const chosen = admitted.ok ? await this.#pool.chooseVariant(preset, rules) : admitted;
    if (!chosen.ok) return chosen;
    const variant = chosen.value;
    if (isSolo(variant)) {
      return refuse('solo-rules', 'Bots need rules for two players, and these are solo.');
    }
    let task = '';
    const done = await this.#desks.rule(access, ({ tasks, tasksSet }, at) => {
      const known = tasks.find((each) => key && each.key === key);
      task = known?.id ?? `t${tasksSet + 1}`;
      if (known) return ok([]);
      if (tasks.length >= MAX_TASKS) {
        const detail = `A class holds at most ${MAX_TASKS} tasks. Delete an old one.`;
        return refuse('too-many-tasks', detail, { most: MAX_TASKS });
      }
      return ok([{ type: 'task', at, task, name, variant, deadline, secret: newToken(), key }]);
    });
    return andThen(done, (group) => andThen(findTask(group, task), (set) => ok(viewTask(set))));
  }

  /** Its rules never change: bots were written for them, and marks were given by them. */
  async change(access: Access, task: string, changes: TaskChanges): Promise<Result<TaskDesk>> {
    const done = await this.#desks.rule(access, (group, at) =>
      andThen(findTask(group, task), () => ok([{ type: 'task-changed', at, task, ...changes }])),
    );
    return done.ok ? this.desk(access, task) : done;
  }

  /** The hand-ins go first, so that a crash leaves none without their task, and then any latecomer's. */
  async delete(access: Access, task: string): Promise<Result<Class>> {
    const found = andThen(await this.#desks.admit(access), (group) => findTask(group, task));
    if (!found.ok) return found;
    await this.#store.erasure.deleteHandIns(access.id, task);
    const done = await this.#desks.rule(access, (_, at) =>
      ok([{ type: 'task-deleted', at, task }]),
    );
    await this.#store.erasure.deleteHandIns(access.id, task);
    return done;
  }

  async desk(access: Access, id: string): Promise<Result<TaskDesk>> {
    return andThen(await this.#collect(access, id), ({ task, handIns }) =>
      ok({ ...viewTask(task), secret: task.secret, handIns }),
    );
  }

  async zip(access: Access, id: string): Promise<Result<{ name: string; bytes: Uint8Array }>> {
    const collected = await this.#collect(access, id);
    if (!collected.ok) return collected;
    const { group, task, handIns } = collected.value;
    const entries: ReadHandIn[] = [];
    for (const { member, version, late } of handIns) {
      const which = { task: id, member, version };
      const [read] = await this.#store.work.readHandIns(access.id, which);
      if (read) entries.push({ ...read, late });
    }
    return ok({ name: task.name, bytes: zipTask(group, task, entries) });
  }

  async #collect(access: Access, id: string): Promise<Result<Collected>> {
    const group = await this.#desks.admit(access);
    if (!group.ok) return group;
    const task = findTask(group.value, id);
    if (!task.ok) return task;
    const receipts = await this.#store.work.lastReceipts(access.id, { task: id });
    const latest = latestHandIns(task.value, receipts);
    const handIns = activeMembers(group.value).flatMap((member) => latest.get(member.id) ?? []);
    return ok({ group: group.value, task: task.value, handIns });
  }
}
