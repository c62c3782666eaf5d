import type { Duplex } from 'node:stream';
import type { FastifyBaseLogger } from 'fastify';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { type Refusal, type Result, refuse } from '../../core/result.ts';
import { MAX_TOKEN_LENGTH } from '../../wire/limits.ts';
import {
  LIVE_SUBJECTS,
  type LiveMessage,
  type LiveRequest,
  type LiveSubject,
  MAX_WATCHES,
} from '../../wire/live.ts';
import type { Subject, Watch, Watcher } from '../ledger/subject.ts';
import { thisTurn } from '../loop-turn.ts';
import type { Backlog } from './backlog.ts';
import { explainError, problemOf } from './problems.ts';
import { sendIfShort } from './short-message.ts';

const MAX_MESSAGES_PER_ROUND = 2000;
const MOST_WAITING_BYTES = 1024;
const TRY_AGAIN_LATER = 1013;

const Key = z.string().max(400);
const Request: z.ZodType<LiveRequest> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('watch'),
    key: Key,
    subject: z.enum(LIVE_SUBJECTS),
    id: Key,
    token: z.string().max(MAX_TOKEN_LENGTH).optional(),
  }),
  z.object({ type: z.literal('unwatch'), key: Key }),
  z.object({ type: z.literal('move'), key: Key, move: z.unknown(), revision: z.int().min(0) }),
  z.object({ type: z.literal('ping') }),
]);

const NOT_WATCHING = refuse('not-watching', 'A move needs a watch of its match.');

export type Subjects = Readonly<Record<LiveSubject, Subject>>;

interface Watched {
  watch?: Watch;
  /** While a move is under way, the latest news waits here, open-ended, to go as its answer. */
  moving?: { held?: string } | undefined;
}

/** One page's socket and its watches. Whatever the other end does, it costs bounded memory. */
export class LivePage {
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #subjects: Subjects;
  readonly #backlog: Backlog;
  readonly #log: FastifyBaseLogger;
  readonly #watches = new Map<string, Watched>();
  #heard = 1;
  #waiting: Buffer | undefined;

  constructor(
    socket: WebSocket,
    stream: Duplex,
    subjects: Subjects,
    backlog: Backlog,
    log: FastifyBaseLogger,
  ) {
    this.#socket = socket;
    this.#stream = stream;
    this.#subjects = subjects;
    this.#backlog = backlog;
    this.#log = log;
    socket.on('message', (data: Buffer) => this.#hear(data));
    socket.on('ping', (data) => this.#admit() && socket.bufferedAmount === 0 && socket.pong(data));
    socket.on('pong', () => this.#admit());
    // ws has closed the socket already, with a code that names the cause.
    socket.on('error', () => {});
    socket.on('close', () => {
      this.#receiveWaiting();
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

  /** One short message may wait to be handled together with those of the other pages. */
  #hear(data: Buffer): void {
    this.#receiveWaiting();
    if (!this.#admit()) return;
    this.#waiting = data;
    if (data.length > MOST_WAITING_BYTES) this.#receiveWaiting();
    else void thisTurn().read.then(() => this.#receiveWaiting());
  }

  #receiveWaiting(): void {
    if (!this.#waiting) return;
    const request = parseRequest(String(this.#waiting));
    this.#waiting = undefined;
    if (!request) this.#socket.close(1008, 'That is not a message of this protocol.');
    else if (request.type === 'ping') this.#send({ type: 'pong' });
    else if (request.type === 'unwatch') this.#unwatch(request.key);
    else if (request.type === 'move') void this.#move(request);
    else void this.#watch(request);
  }

  async #watch({ key, subject, id, token }: LiveRequest & { type: 'watch' }): Promise<void> {
    this.#unwatch(key);
    const watched: Watched = {};
    this.#watches.set(key, watched);
    const watcher = this.#watcher(key, watched);
    const started =
      this.#watches.size > MAX_WATCHES
        ? refuse('too-many-watches', `One connection may watch ${MAX_WATCHES} things at once.`)
        : await this.#attempt(this.#subjects[subject]({ id, token }, watcher));
    if (!started.ok) watcher.end(started);
    else if (this.#watches.get(key) === watched) watched.watch = started.value;
    else started.value.stop();
  }

  #watcher(key: string, watched: Watched): Watcher {
    const isWanted = (): boolean => this.#watches.get(key) === watched;
    const quotedKey = JSON.stringify(key);
    const tell = (type: 'state' | 'change', json: string): void => {
      if (!isWanted()) return;
      const news = `{"type":"${type}","key":${quotedKey},"${type}":${json}`;
      const due = watched.moving ? watched.moving.held : news;
      if (watched.moving) watched.moving.held = news;
      if (due) this.#write(`${due}}`);
    };
    return {
      state: (json) => tell('state', json),
      change: (json) => tell('change', json),
      end: (why) => {
        if (why.code === 'database-unavailable') this.#socket.close(TRY_AGAIN_LATER, why.detail);
        else if (isWanted()) {
          this.#unwatch(key);
          this.#send({ type: 'problem', key, problem: problemOf(why) });
        }
      },
    };
  }

  async #move({ key, move, revision }: LiveRequest & { type: 'move' }): Promise<void> {
    const watched = this.#watches.get(key);
    if (!watched?.watch?.move) return this.#answer(key, NOT_WATCHING);
    if (watched.moving) return this.#socket.close(1008, 'A move must wait for the last answer.');
    watched.moving = {};
    const moved = await this.#attempt(watched.watch.move(move, revision));
    const { held } = watched.moving;
    watched.moving = undefined;
    if (this.#watches.get(key) !== watched) return;
    if (held && moved.ok) {
      // A move that was made is no flood, however fast the next one follows.
      this.#heard = Math.max(1, this.#heard - 1);
      return this.#write(`${held},"answer":true}`);
    }
    if (held) this.#write(`${held}}`);
    this.#answer(key, moved.ok ? undefined : moved);
  }

  #attempt<T>(work: Promise<Result<T>>): Promise<Result<T>> {
    return work.catch((error: unknown) => explainError(error, this.#log));
  }

  #unwatch(key: string): void {
    this.#watches.get(key)?.watch?.stop();
    this.#watches.delete(key);
  }

  #answer(key: string, refusal: Refusal | undefined): void {
    this.#send({ type: 'answer', key, problem: refusal && problemOf(refusal) });
  }

  #send(message: LiveMessage): void {
    this.#write(JSON.stringify(message));
  }

  #write(text: string): void {
    if (!sendIfShort(this.#socket, this.#stream, text)) this.#backlog.send(this.#socket, text);
  }
}

function parseRequest(text: string): LiveRequest | undefined {
  try {
    return Request.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
