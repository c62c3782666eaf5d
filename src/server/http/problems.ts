import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { type Refusal, type Result, refuse } from '../../core/result.ts';
import type { Problem } from '../../wire/fields.ts';
import { DamagedLog } from '../ledger/ledger.ts';
import { StoreUnavailable } from '../store/store.ts';
import { STATUSES } from './statuses.ts';

/** Carries a refusal through the parts of Fastify that only know errors. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.detail);
    this.refusal = refusal;
  }
}

export function problemOf({ code, detail, values }: Refusal): Problem {
  const status = STATUSES[code];
  return { title: STATUS_CODES[status]!, status, code, detail, ...(values && { values }) };
}

/** The value for a route to return. A refusal is thrown, and reaches the client as a problem. */
export function granted<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused(result);
  return result.value;
}

export function sendProblem(reply: FastifyReply, refusal: Refusal): FastifyReply {
  const problem = problemOf(refusal);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  if (problem.status === 503) reply.header('retry-after', 1);
  return reply.code(problem.status).type('application/problem+json').send(JSON.stringify(problem));
}

/** A line for every request would bury the cause of an outage. */
const loggedCauses = new LRUCache<string, true>({ max: 100, ttl: 60_000 });

/** What to tell a client about an error. One that is the server's own fault is logged. */
export function explainError(error: unknown, log: FastifyRequest['log']): Refusal {
  if (error instanceof Refused) return error.refusal;
  if (error instanceof StoreUnavailable) {
    const cause = String(error.cause);
    if (!loggedCauses.has(cause)) {
      loggedCauses.set(cause, true);
      log.warn({ cause }, 'A request failed, because the database did');
    }
    return refuse('database-unavailable', 'The database is not available. Try again shortly.');
  }
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode < 500) return refuse('malformed', `${message.slice(0, 200)}.`);
  log.error({ err: error }, 'A request failed');
  return error instanceof DamagedLog
    ? refuse('damaged', `${message} and cannot be opened.`)
    : refuse('internal-error', 'The server made a mistake. Its log has the details.');
}

/** The same for a request, whose body may also have been too large. */
export function explainFailure(error: FastifyError, request: FastifyRequest): Refusal {
  if (error.statusCode !== 413) return explainError(error, request.log);
  const kilobytes = request.routeOptions.bodyLimit / 1024;
  const limit = kilobytes < 1024 ? `${kilobytes} KB` : `${kilobytes / 1024} MB`;
  return refuse('too-large', `The request's body is over the limit of ${limit}.`, { kilobytes });
}

export function handleError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  // A request that outlasts the server's stopping is cut short on purpose, and has no client left.
  if (request.socket.destroyed && !request.server.server.listening) return;
  sendProblem(reply, explainFailure(error, request));
}
