// One HTTP request, with limits on the time and size of its answer.
import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import type { Socket } from 'node:net';
import { Mismatch } from '../exercise.ts';
import { excerpt, type LimitTime, MAX_ANSWER_BYTES, NoAnswer } from './solution.ts';

export interface HttpRequest {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly path: string;
  /** Sent as JSON. A string is sent as it is. */
  readonly body?: unknown;
  /** The body is the encoded fields of a form. */
  readonly isForm?: boolean;
  /** The page that a browser would say is calling. */
  readonly origin?: string;
}

export interface HttpAnswer {
  readonly status: number;
  readonly text: string;
  readonly allowedOrigin?: string | undefined;
}

/** The way to a server that the checker started. */
export interface Line {
  readonly socket: Socket;
  readonly limitTime: LimitTime;
}

interface Terms extends Partial<Line> {
  readonly seconds: number;
  readonly signal?: AbortSignal | undefined;
}

const byTheClock: LimitTime = (seconds, expire) => {
  const timer = setTimeout(expire, seconds * 1000);
  return () => clearTimeout(timer);
};

const UTF_8 = new TextDecoder();

export function bodyOf({ body }: HttpRequest): string | undefined {
  return typeof body === 'string' ? body : JSON.stringify(body);
}

export function typeOf({ isForm }: HttpRequest): string {
  return isForm ? 'application/x-www-form-urlencoded' : 'application/json';
}

/** Each request has a connection of its own, since simple servers stall or drop a reused one. */
export function exchange(
  base: string,
  request: HttpRequest,
  { seconds, signal, socket, limitTime = byTheClock }: Terms,
): Promise<HttpAnswer> {
  const body = bodyOf(request);
  const headers = body && {
    'Content-Type': typeOf(request),
    'Content-Length': Buffer.byteLength(body),
  };
  const outgoing = (base.startsWith('https:') ? https : http)(base + request.path, {
    method: request.method,
    headers: { Accept: '*/*', ...headers, ...(request.origin && { Origin: request.origin }) },
    ...(socket ? { createConnection: () => socket } : { agent: false }),
    signal,
  });
  let cancel: () => void;
  return new Promise<HttpAnswer>((resolve, reject) => {
    let lack = 'no answer';
    cancel = limitTime(seconds, () => reject(new NoAnswer('silent', `${lack} in ${seconds} s`)));
    outgoing.on('error', (error) => reject(explain(error)));
    outgoing.on('response', (response) => {
      lack = 'an answer that did not end';
      read(response).then(resolve, (error) => reject(explain(error)));
    });
    outgoing.end(body);
  }).finally(() => {
    cancel();
    outgoing.destroy();
  });
}

async function read(response: IncomingMessage): Promise<HttpAnswer> {
  const status = response.statusCode!;
  if (status >= 300 && status < 400) {
    const place = excerpt(response.headers.location ?? 'nowhere');
    throw new Mismatch('an answer', `a redirect (${status}) to ${place}, which was not followed`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  await new Promise((resolve, reject) => {
    response.on('end', resolve).on('error', reject);
    response.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_ANSWER_BYTES) chunks.push(chunk);
      else reject(new NoAnswer('broken', 'an endless answer, cut off at 1 MB'));
    });
  });
  const text = UTF_8.decode(Buffer.concat(chunks));
  // A few undecodable bytes are only an accent in another encoding.
  if (text.includes('\0') || (text.match(/\ufffd/g)?.length ?? 0) > text.length / 4) {
    throw new Mismatch('an answer', `${size} bytes of binary data, not text`);
  }
  return { status, text, allowedOrigin: response.headers['access-control-allow-origin'] };
}

export function explain(error: NodeJS.ErrnoException): Error {
  if (error instanceof NoAnswer || error instanceof Mismatch) return error;
  const { code = '', message } = error;
  if (['ECONNRESET', 'EPIPE'].includes(code)) return new NoAnswer('broken', 'a dropped connection');
  if (code.startsWith('HPE_'))
    return new NoAnswer('broken', `an answer that is not HTTP (${message})`);
  const cause = code === 'ECONNREFUSED' ? 'nothing is listening there' : excerpt(message || code);
  return new NoAnswer('gone', `no connection: ${cause}`);
}
