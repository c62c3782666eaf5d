import type { Problem } from '../../client/fields.ts';
import type { LiveMessage, LiveRequest, LiveSubject } from '../../client/live.ts';

export type ConnectionState = 'idle' | 'connecting' | 'live' | 'lost';

export interface Watch<State> {
  readonly subject: LiveSubject;
  readonly id: string;
  readonly token?: string | undefined;
  onState(state: State): void;
  onProblem(problem: Problem): void;
}

const QUIET_MS = 15_000;
const ANSWER_MS = 8_000;
const LONGEST_RETRY_MS = 4_000;

/** The page's one WebSocket. It opens on the first watch, and renews all watches after a loss. */
class LiveSocket {
  readonly #watches = new Map<string, Watch<unknown>>();
  readonly #listeners = new Set<() => void>();
  #socket: WebSocket | undefined;
  #timer: number | undefined;
  #failures = 0;
  #keys = 0;

  constructor() {
    // A socket can die without a word while a phone sleeps or changes network.
    for (const change of ['online', 'offline']) addEventListener(change, () => this.#connect());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.#probe();
    });
  }

  /** Returns the function that ends the watch. */
  watch<State>(watch: Watch<State>): () => void {
    const key = String(this.#keys++);
    this.#watches.set(key, watch);
    if (this.#socket) this.#request(key, watch);
    else this.#connect();
    this.#notify();
    return () => {
      this.#watches.delete(key);
      this.#send({ type: 'unwatch', key });
      this.#notify();
    };
  }

  readonly state = (): ConnectionState => {
    if (this.#watches.size === 0) return 'idle';
    if (this.#socket?.readyState === WebSocket.OPEN) return 'live';
    return this.#failures === 0 ? 'connecting' : 'lost';
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #connect(): void {
    this.#hangUp();
    if (this.#watches.size === 0) return;
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/v1/live`);
    this.#socket = socket;
    socket.onopen = () => {
      for (const [key, watch] of this.#watches) this.#request(key, watch);
      this.#notify();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#retry();
    this.#after(ANSWER_MS, () => this.#retry());
    this.#notify();
  }

  #receive(message: LiveMessage<unknown>): void {
    this.#failures = 0;
    this.#after(QUIET_MS, () => this.#probe());
    if (message.type === 'state') this.#watches.get(message.key)?.onState(message.state);
    if (message.type !== 'problem') return;
    if (message.problem.status >= 502) this.#retry();
    else this.#watches.get(message.key)?.onProblem(message.problem);
  }

  #probe(): void {
    if (this.#socket) {
      this.#send({ type: 'ping' });
      this.#after(ANSWER_MS, () => this.#retry());
    } else this.#connect();
  }

  #retry(): void {
    this.#hangUp();
    // The jitter keeps a whole class from returning in one instant.
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
    this.#notify();
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #request(key: string, { subject, id, token }: Watch<unknown>): void {
    this.#send({ type: 'watch', key, subject, id, token });
  }

  #send(request: LiveRequest): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(act, ms);
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

export const live = new LiveSocket();
