import type { Problem } from '../wire/fields.ts';
import {
  LIVE_PROTOCOL,
  type LiveMessage,
  type LiveRequest,
  type LiveSubject,
} from '../wire/live.ts';
import { RegattaError } from './connection.ts';
import { PATIENCE_MS, retryDelay } from './retries.ts';

export type ConnectionState = 'idle' | 'connecting' | 'live' | 'lost';

export interface Watch<State, Change = never> {
  readonly subject: LiveSubject;
  readonly id: string;
  readonly token?: string | undefined;
  /** The state after a change. A subject that is only ever sent whole needs none. */
  fold?(state: State, change: Change): State;
  onState(state: State): void;
  /** The server refused the watch, or ended it. */
  onProblem(problem: Problem): void;
}

export interface Watching {
  stop(): void;
  /** Undefined unless the watch is live. It rejects as a request over HTTP would. */
  move(move: unknown, revision: number): Promise<void> | undefined;
}

/** What a browser's WebSocket and that of the package `ws` have in common. */
interface Socket {
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close' | 'error', listener: () => void): void;
  send(text: string): void;
  close(): void;
  terminate?(): void;
}

export interface LiveOptions {
  /** The server's address, such as `http://127.0.0.1:3000`. */
  readonly url: string;
  /** The browser's own, or in Node that of the package `ws`. */
  readonly WebSocket: new (
    url: string,
  ) => Socket;
  /** Hears which build of the web app the server has, each time that it connects. */
  readonly onBuild?: (build: string) => void;
}

interface Watched {
  readonly watch: Watch<unknown, unknown>;
  /** What the present connection has told. */
  state?: unknown;
  answer?: ((failure?: Error) => void) | undefined;
}

const QUIET_MS = 15_000;
const ANSWER_MS = 8_000;

/** One WebSocket for any number of watches. It is open while there is one, and renews them all after a loss. */
export class LiveSocket {
  readonly #options: LiveOptions;
  readonly #watches = new Map<string, Watched>();
  readonly #listeners = new Set<() => void>();
  #socket: Socket | undefined;
  #greeted = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #keys = 0;

  constructor(options: LiveOptions) {
    this.#options = options;
  }

  watch<State, Change = never>(watch: Watch<State, Change>): Watching {
    const key = String(this.#keys++);
    const watched: Watched = { watch };
    this.#watches.set(key, watched);
    if (this.#socket) this.#request(key, watch);
    else this.reconnect();
    this.#notify();
    return {
      move: (move, revision) => this.#move(watched, { type: 'move', key, move, revision }),
      stop: () => {
        this.#forget(key);
        this.#send({ type: 'unwatch', key });
      },
    };
  }

  readonly state = (): ConnectionState => {
    if (this.#watches.size === 0) return 'idle';
    if (this.#greeted) return 'live';
    return this.#failures === 0 ? 'connecting' : 'lost';
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  reconnect(): void {
    this.#hangUp();
    if (this.#watches.size === 0) return;
    const origin = this.#options.url.replace(/^http/, 'ws').replace(/\/+$/, '');
    const socket = new this.#options.WebSocket(`${origin}/api/v1/live`);
    this.#socket = socket;
    socket.addEventListener('message', ({ data }) => {
      if (socket === this.#socket) this.#receive(JSON.parse(String(data)));
    });
    socket.addEventListener('close', () => socket === this.#socket && this.#retry());
    // `close` follows every error.
    socket.addEventListener('error', () => {});
    this.#after(ANSWER_MS, () => this.#retry());
    this.#notify();
  }

  /** Finds out whether a quiet socket is still there. */
  probe(): void {
    if (this.#socket) {
      this.#send({ type: 'ping' });
      this.#after(ANSWER_MS, () => this.#retry());
    } else this.reconnect();
  }

  #move(watched: Watched, request: LiveRequest): Promise<void> | undefined {
    if (watched.state === undefined || watched.answer) return undefined;
    this.#send(request);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#retry(), PATIENCE_MS);
      watched.answer = (failure) => {
        clearTimeout(timer);
        watched.answer = undefined;
        if (failure) reject(failure);
        else resolve();
      };
    });
  }

  #receive(message: LiveMessage): void {
    this.#after(QUIET_MS, () => this.probe());
    if (message.type === 'hello') this.#greet(message);
    else this.#failures = 0;
    if (!('key' in message)) return;
    const watched = this.#watches.get(message.key);
    if (!watched) return;
    const { watch } = watched;
    if (message.type === 'answer') {
      watched.answer?.(message.problem && new RegattaError(message.problem));
    } else if (message.type === 'problem') {
      this.#disconnect(watched);
      watch.onProblem(message.problem);
    } else {
      watched.state =
        message.type === 'state' ? message.state : watch.fold!(watched.state, message.change);
      if (message.answer) watched.answer?.();
      watch.onState(watched.state);
    }
  }

  #greet({ protocol, build }: LiveMessage & { type: 'hello' }): void {
    this.#options.onBuild?.(build);
    if (protocol !== LIVE_PROTOCOL) return void this.#retry();
    this.#greeted = true;
    for (const [key, { watch }] of this.#watches) this.#request(key, watch);
    this.#notify();
  }

  #forget(key: string): void {
    const watched = this.#watches.get(key);
    if (watched) this.#disconnect(watched);
    this.#watches.delete(key);
    // A page that swaps one watch for another keeps its socket.
    queueMicrotask(() => {
      if (this.#watches.size > 0) return;
      this.#hangUp();
      this.#failures = 0;
    });
    this.#notify();
  }

  #retry(): void {
    this.#hangUp();
    this.#after(retryDelay(this.#failures++), () => this.reconnect());
    this.#notify();
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    this.#greeted = false;
    // In Node, a polite close would keep the process waiting for a server that may be gone.
    if (socket?.terminate) socket.terminate();
    else socket?.close();
    for (const watched of this.#watches.values()) this.#disconnect(watched);
  }

  #disconnect(watched: Watched): void {
    watched.state = undefined;
    watched.answer?.(new Error('The move was not answered.'));
  }

  #request(
    key: string,
    { subject, id, token }: Pick<Watch<unknown>, 'subject' | 'id' | 'token'>,
  ): void {
    this.#send({ type: 'watch', key, subject, id, token });
  }

  #send(request: LiveRequest): void {
    if (this.#greeted) this.#socket?.send(JSON.stringify(request));
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  #notify(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
