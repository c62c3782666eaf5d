/**
 * A Map's outgrown tables hold on to its values until V8 next collects the whole heap. So the value
 * is this box, which is emptied, and not the promise with all that it resolved to.
 */
interface Queue {
  last: Promise<unknown> | undefined;
}

/** Runs the tasks of one key one after another, and those of different keys side by side. */
export class Queues {
  readonly #byKey = new Map<string, Queue>();

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const queue = this.#byKey.get(key) ?? { last: undefined };
    this.#byKey.set(key, queue);
    const done = queue.last?.then(task, task) ?? task();
    queue.last = done;
    const leave = (): void => {
      if (queue.last !== done) return;
      queue.last = undefined;
      this.#byKey.delete(key);
    };
    done.then(leave, leave);
    return done;
  }
}
