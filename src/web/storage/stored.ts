import { useMemo, useSyncExternalStore } from 'react';

/**
 * `device` outlasts the tab and is shared by all tabs; `tab` outlasts only a reload. While a member of
 * a class is signed in, both are theirs alone and leave with them. `everyone` and `everyone-tab`
 * stay the same whoever is signed in.
 */
export type Scope = 'device' | 'tab' | 'everyone' | 'everyone-tab';

const DEVICE = 'regatta.';
const MEMBERS = 'regatta-member.';
/** What this page's keys begin with. It never follows another tab, so no late write lands elsewhere. */
let prefix = DEVICE;
let closed = false;

const listeners = new Set<() => void>();
/** What a browser refused to store, because storage is blocked or full, lasts as long as the page. */
const unsaved = new Map<string, string | null>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** One JSON value in the browser's storage. */
export class Stored<T> {
  readonly #name: string;
  readonly #scope: Scope;
  readonly #fallback: T;

  constructor(name: string, fallback: T, scope: Scope = 'device') {
    this.#name = name;
    this.#scope = scope;
    this.#fallback = fallback;
  }

  get(): T {
    return this.parse(this.text());
  }

  /** `undefined` removes the value. */
  set(value: T | undefined): void {
    if (closed) return;
    const text = value === undefined ? null : JSON.stringify(value);
    try {
      if (text === null) this.#storage.removeItem(this.#key);
      else this.#storage.setItem(this.#key, text);
      unsaved.delete(this.#key);
    } catch {
      unsaved.set(this.#key, text);
    }
    for (const listener of listeners) listener();
  }

  /** True if the browser would not store the value, which then lasts only as long as the page. */
  get isUnsaved(): boolean {
    return unsaved.has(this.#key);
  }

  /** Hears of changes that other tabs make. Returns the function that stops it. */
  onChangeElsewhere(listener: () => void): () => void {
    const hear = ({ key }: StorageEvent): void => {
      if (key === this.#key) listener();
    };
    addEventListener('storage', hear);
    return () => removeEventListener('storage', hear);
  }

  text(): string | null {
    try {
      if (!unsaved.has(this.#key)) return this.#storage.getItem(this.#key);
    } catch {
      // Blocked storage holds nothing.
    }
    return unsaved.get(this.#key) ?? null;
  }

  parse(text: string | null): T {
    try {
      return text === null ? this.#fallback : (JSON.parse(text) as T);
    } catch {
      return this.#fallback;
    }
  }

  get #key(): string {
    return (this.#scope.startsWith('everyone') ? DEVICE : prefix) + this.#name;
  }

  get #storage(): Storage {
    return this.#scope.endsWith('tab') ? sessionStorage : localStorage;
  }
}

function removeWhere(test: (key: string) => boolean): void {
  try {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage)) if (test(key)) storage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing.
  }
}

/** From now on values are this member's, or with none the device's. Any other member's are removed. */
export function storeFor(member: string | undefined): void {
  prefix = member ? `${MEMBERS}${member}.` : DEVICE;
  removeWhere((key) => key.startsWith(MEMBERS) && !key.startsWith(prefix));
}

/** The device's own values, by name. */
export function deviceNames(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(DEVICE));
    return keys.map((key) => key.slice(DEVICE.length));
  } catch {
    return [];
  }
}

/** Begins the name of a member's sealed work, which waits here to be sent. See parcels.ts. */
export const PARCEL = 'parcel.';

export function isParcel(name: string): boolean {
  return name.startsWith(PARCEL);
}

/** For a page on its way out, whose last writes would bring back what was removed. */
export function stopStoring(): void {
  closed = true;
}

/** Removes every value of this device whose name holds `id`, such as a match's drafts and marks. */
export function forgetStored(id: string): void {
  removeWhere((key) => key.startsWith(prefix) && key.includes(id));
}

/** True if a reload would lose something that the browser refused to store. */
export function hasUnsaved(): boolean {
  return [...unsaved.values()].some((text) => text !== null);
}

/** The present value, following changes from this tab and from others. */
export function useStored<T>(stored: Stored<T>): T {
  const text = useSyncExternalStore(subscribe, () => stored.text());
  return useMemo(() => stored.parse(text), [stored, text]);
}

export function useIsUnsaved<T>(stored: Stored<T>): boolean {
  return useSyncExternalStore(subscribe, () => stored.isUnsaved);
}
