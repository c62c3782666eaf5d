import { useMemo, useSyncExternalStore } from 'react';

/** `device` outlasts the tab and is shared by all tabs; `tab` outlasts only a reload. */
export type Scope = 'device' | 'tab';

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
  readonly #key: string;
  readonly #scope: Scope;
  readonly #fallback: T;

  constructor(name: string, fallback: T, scope: Scope = 'device') {
    this.#key = `regatta.${name}`;
    this.#scope = scope;
    this.#fallback = fallback;
  }

  get(): T {
    return this.parse(this.text());
  }

  /** `undefined` removes the value. */
  set(value: T | undefined): void {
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

  get #storage(): Storage {
    return this.#scope === 'device' ? localStorage : sessionStorage;
  }
}

/** Removes every value of this device whose name holds `id`, such as a match's drafts and marks. */
export function forgetStored(id: string): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.includes(id)) localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing.
  }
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
