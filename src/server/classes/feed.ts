import { type Class, currentEvent, roleOf } from '../../classes/state.ts';
import { type Scene, type SharedView, sharedViewOf, youOf } from '../../classes/viewing.ts';
import type { Tournament } from '../../tournament/state.ts';
import { classChange } from '../../wire/class-changes.ts';
import { hashToken } from '../ledger/secrets.ts';
import type { Watcher } from '../ledger/subject.ts';
import { now } from '../time.ts';
import type { ClassParts } from './keeper.ts';
import { guestTokenFor } from './keys.ts';

/** A whole room signs in, or finishes a round, at about the same time. */
const GATHER_MS = 100;

export interface Page {
  readonly watcher: Watcher;
  readonly token: string;
}

interface Sent {
  readonly shared: SharedView;
  /** As JSON. */
  readonly you: string;
}

/** Sends the changes of one class and its current event to all its open pages. */
export class ClassFeed {
  readonly #tournaments: ClassParts['tournaments'];
  readonly #pages = new Map<Page, Sent | undefined>();
  readonly #unwatch: () => void;
  #group: Class;
  #event: { readonly id: string; readonly unwatch: () => void; state?: Tournament } | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor({ classes, tournaments }: ClassParts, { group }: Scene) {
    this.#tournaments = tournaments;
    this.#group = classes.peek(group.setup.id) ?? group;
    this.#unwatch = classes.watch(group.setup.id, (latest) => this.#offer(latest));
  }

  /** Sends the whole view at once. */
  enter(page: Page, { group }: Scene): void {
    this.#pages.set(page, undefined);
    this.#offer(group);
    this.#send([page]);
  }

  /** True if that was the last page, and the feed has ended. */
  leave(page: Page): boolean {
    this.#pages.delete(page);
    if (this.#pages.size > 0) return false;
    clearTimeout(this.#timer);
    this.#unwatch();
    this.#event?.unwatch();
    return true;
  }

  #offer(group: Class): void {
    if (group.revision > this.#group.revision) this.#group = group;
    const id = currentEvent(this.#group)?.id;
    if (id !== this.#event?.id) {
      this.#event?.unwatch();
      this.#event = undefined;
      if (id) this.#follow(id);
    }
    this.#sendSoon();
  }

  #follow(id: string): void {
    const hear = (state: Tournament): void => {
      event.state = state;
      this.#sendSoon();
    };
    const unwatch = this.#tournaments.watch(id, hear);
    const event = { id, unwatch, state: this.#tournaments.peek(id) };
    this.#event = event;
    // If this fails, the sweep reads the event within seconds, and the watch hears of that.
    this.#tournaments.read(id).then(
      (read) => read.ok && hear(this.#tournaments.peek(id) ?? read.value),
      () => {},
    );
  }

  #sendSoon(): void {
    if (this.#pages.size === 0) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#send([...this.#pages.keys()]);
    }, GATHER_MS);
  }

  /** The long lists are compared and serialised once for all who were last sent the same. */
  #send(pages: readonly Page[]): void {
    const group = this.#group;
    const event = this.#event?.state;
    const scene = { group, current: event?.state === 'over' ? undefined : event };
    const views = new Map<boolean, SharedView>();
    const changes = new Map<SharedView, string>();
    for (const page of pages) {
      const role = roleOf(group, hashToken(page.token), now());
      // The gate ends that watch.
      if (!role) continue;
      const isTeacher = role.role === 'teacher';
      const shared = views.get(isTeacher) ?? sharedViewOf(scene, role);
      views.set(isTeacher, shared);
      const you = JSON.stringify(youOf(scene, role, guestTokenFor(group, role, page.token)));
      const sent = this.#pages.get(page);
      this.#pages.set(page, { shared, you });
      if (!sent) {
        page.watcher.state(`{${fieldsOf(shared)},"you":${you}}`);
        continue;
      }
      const change = changes.get(sent.shared) ?? fieldsOf(classChange(sent.shared, shared));
      changes.set(sent.shared, change);
      const fields = [change, you !== sent.you && `"you":${you}`].filter(Boolean);
      if (fields.length > 0) page.watcher.change(`{${fields.join()}}`);
    }
  }
}

function fieldsOf(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}
