import type { FastifyBaseLogger } from 'fastify';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { MAX_TOKEN_LENGTH } from '../../client/limits.ts';
import {
  type LiveMessage,
  type LiveRequest,
  type LiveSubject,
  MAX_WATCHES,
} from '../../client/live.ts';
import { type Result, refuse } from '../../core/result.ts';
import type { Access } from '../matches/matches.ts';
import { explainError, problemOf } from './problems.ts';

// A client that falls this far behind is cut off; its reconnect brings the present state.
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
const MAX_MESSAGES_PER_ROUND = 2000;
const TRY_AGAIN_LATER = 1013;

const Key = z.string().max(400);
const Request: z.ZodType<LiveRequest> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('watch'),
    key: Key,
    subject: z.enum(['match', 'tournament']),
    id: Key,
    token: z.string().max(MAX_TOKEN_LENGTH).optional(),
  }),
  z.object({ type: z.literal('unwatch'), key: Key }),
  z.object({ type: z.literal('ping') }),
]);

/** Sends the present state as JSON, at once and after each change, until the result is called. */
type Watch = (access: Access, send: (json: string) => void) => Promise<Result<() => void>>;

export type Subjects = Readonly<Record<LiveSubject, Watch>>;

/** One page's socket and its watches. Whatever the other end does, it costs bounded memory. */
export class LivePage {
  readonly #socket: WebSocket;
  readonly #subjects: Subjects;
  readonly #log: FastifyBaseLogger;
  readonly #watches = new Map<string, { stop?: () => void }>();
  #heard = 1;

  constructor(socket: WebSocket, subjects: Subjects, log: FastifyBaseLogger) {
    this.#socket = socket;
    this.#subjects = subjects;
    this.#log = log;
    socket.on('message', (data) => this.#admit() && this.#receive(String(data)));
    socket.on('ping', (data) => this.#admit() && socket.pong(data));
    socket.on('pong', () => this.#admit());
    // ws has closed the socket already, with a code that names the cause.
    socket.on('error', () => {});
    socket.on('close', () => {
      for (const key of this.#watches.keys()) this.#unwatch(key);
    });
  }

  /** A phone that sleeps sends no goodbye, so a socket that was silent for a round is dropped. */
  nextRound(): void {
    if (this.#heard === 0) this.cutOff();
    else this.#socket.ping();
    this.#heard = 0;
  }

  cutOff(): void {
    this.#socket.terminate();
  }

  #admit(): boolean {
    if (++this.#heard > MAX_MESSAGES_PER_ROUND) this.cutOff();
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #receive(text: string): void {
    const request = parseRequest(text);
    if (!request) this.#socket.close(1008, 'That is not a message of this protocol.');
    else if (request.type === 'ping') this.#send({ type: 'pong' });
    else if (request.type === 'unwatch') this.#unwatch(request.key);
    else void this.#watch(request);
  }

  async #watch({ key, subject, id, token }: LiveRequest & { type: 'watch' }): Promise<void> {
    this.#unwatch(key);
    const watch: { stop?: () => void } = {};
    const isWanted = (): boolean => this.#watches.get(key) === watch;
    const send = (state: string): void => {
      if (isWanted()) this.#write(`{"type":"state","key":${JSON.stringify(key)},"state":${state}}`);
    };
    this.#watches.set(key, watch);
    const started =
      this.#watches.size > MAX_WATCHES
        ? refuse('too-many-watches', `One connection may watch ${MAX_WATCHES} things at once.`)
        : await this.#subjects[subject]({ id, token }, send).catch((error: unknown) =>
            explainError(error, this.#log),
          );
    if (started.ok) {
      if (isWanted()) watch.stop = started.value;
      else started.value();
    } else if (started.code === 'database-unavailable') {
      this.#socket.close(TRY_AGAIN_LATER, started.detail);
    } else if (isWanted()) {
      this.#watches.delete(key);
      this.#send({ type: 'problem', key, problem: problemOf(started) });
    }
  }

  #unwatch(key: string): void {
    this.#watches.get(key)?.stop?.();
    this.#watches.delete(key);
  }

  #send(message: LiveMessage<never>): void {
    this.#write(JSON.stringify(message));
  }

  #write(text: string): void {
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.cutOff();
    else this.#socket.send(text);
  }
}

function parseRequest(text: string): LiveRequest | undefined {
  try {
    return Request.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
