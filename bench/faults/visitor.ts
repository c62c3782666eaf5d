import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 1000;
const RETRY_MS = 100;

export interface Request {
  readonly token?: string;
  readonly body?: object;
  /** Refusals that are no fault here, by their status. */
  readonly tolerate?: readonly number[];
}

/** A client that stays with one server until it fails, and then tries the next. */
export class Visitor {
  readonly #urls: readonly string[];
  readonly #signal: AbortSignal;
  #at: number;

  constructor(urls: readonly string[], first: number, signal: AbortSignal) {
    this.#urls = urls;
    this.#at = first;
    this.#signal = signal;
  }

  /** Asks until it is answered. Undefined stands for a tolerated refusal. */
  async ask<T>(method: string, path: string, request: Request = {}): Promise<T | undefined> {
    // Each try waits longer, or an overloaded machine might never get an answer through.
    for (let tries = 0; ; tries++, this.#at++) {
      this.#signal.throwIfAborted();
      const answer = await this.#send(method, path, request, PATIENCE_MS + 100 * tries);
      if (answer && answer.status < 300) return JSON.parse(answer.text);
      if (answer && request.tolerate?.includes(answer.status)) return undefined;
      if (answer && answer.status !== 503) {
        throw new Error(`${method} ${path} was answered ${answer.status}: ${answer.text}`);
      }
      await sleep(RETRY_MS);
    }
  }

  /** Says whether it was granted. */
  async askOnce(method: string, path: string, request: Request): Promise<boolean> {
    return (await this.#send(method, path, request, PATIENCE_MS))?.status === 200;
  }

  async #send(
    method: string,
    path: string,
    { token, body }: Request,
    patienceMs: number,
  ): Promise<{ status: number; text: string } | undefined> {
    try {
      const response = await fetch(this.#urls[this.#at % this.#urls.length] + path, {
        method,
        headers: {
          ...(body && { 'content-type': 'application/json' }),
          ...(token && { authorization: `Bearer ${token}` }),
        },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(patienceMs),
      });
      return { status: response.status, text: await response.text() };
    } catch {
      return undefined;
    }
  }
}
