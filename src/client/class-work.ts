import type { Copy, Stamp } from '../classes/kept.ts';
import type { BotMark, HandIn, ReadHandIn, Receipt, TaskDesk, TaskView } from '../classes/tasks.ts';
import type { NewHandIn, NewTask, TaskChanges } from '../wire/work-requests.ts';
import { type Call, type Connection, call } from './connection.ts';

type Version = Pick<Receipt, 'member' | 'task' | 'version'>;

/** One class's tasks, hand-ins and kept work. Every call is safe to repeat, `setTask` with a `key`. */
export class ClassWork {
  readonly #connection: Connection;
  readonly #path: string;

  constructor(connection: Connection, id: string) {
    this.#connection = connection;
    this.#path = `/classes/${encodeURIComponent(id)}`;
  }

  setTask(body: NewTask): Promise<TaskView> {
    return this.#call('POST', '/tasks', { body });
  }

  task(task: string, signal?: AbortSignal): Promise<TaskDesk> {
    return this.#call('GET', `/tasks/${encodeURIComponent(task)}`, { signal });
  }

  changeTask(task: string, body: TaskChanges): Promise<TaskDesk> {
    return this.#call('POST', `/tasks/${task}`, { body });
  }

  deleteTask(task: string): Promise<unknown> {
    return this.#call('DELETE', `/tasks/${task}`);
  }

  handIn(task: string, body: NewHandIn, signal?: AbortSignal): Promise<HandIn> {
    return this.#call('POST', `/tasks/${task}/hand-ins`, { body, signal });
  }

  async handIns(member: string, signal?: AbortSignal): Promise<HandIn[]> {
    const path = `/members/${member}/hand-ins`;
    return (await this.#call<{ handIns: HandIn[] }>('GET', path, { signal })).handIns;
  }

  read(version: Version, signal?: AbortSignal): Promise<ReadHandIn> {
    return this.#call('GET', pathOf(version), { signal });
  }

  mark(version: Version, body: BotMark, signal?: AbortSignal): Promise<HandIn> {
    return this.#call('POST', `${pathOf(version)}/mark`, { body, signal });
  }

  async copies(
    member: string,
    name: string,
    stamps: readonly Stamp[],
    signal?: AbortSignal,
  ): Promise<Copy[]> {
    const query = { known: stamps.map(({ device, count }) => `${device}.${count}`).join() };
    const path = `/members/${member}/kept/${name}`;
    return (await this.#call<{ copies: Copy[] }>('GET', path, { query, signal })).copies;
  }

  /** Needs no token. */
  deliver(member: string, sealed: string, signal?: AbortSignal): Promise<unknown> {
    return this.#call('POST', `/members/${member}/kept`, { body: { sealed }, signal });
  }

  #call<Answer>(method: 'GET' | 'POST' | 'DELETE', path: string, more?: Call): Promise<Answer> {
    return call(this.#connection, method, this.#path + path, more);
  }
}

function pathOf({ member, task, version }: Version): string {
  return `/members/${member}/hand-ins/${task}/${version}`;
}
