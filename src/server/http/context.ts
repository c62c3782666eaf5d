import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Result } from '../../core/result.ts';
import type { Pass } from '../classes/gate.ts';
import type { Access } from '../matches/matches.ts';
import type { Service } from '../service.ts';
import type { Door } from './door.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** From the gate, on the routes of a match or a tournament. */
    pass?: Pass;
  }
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What the host allows. */
export interface Policy {
  /** Who may create a tournament or a class. Anyone, unless it says so. */
  readonly tournaments?: 'anyone' | 'host' | undefined;
  /** False turns the exercises' routes off. */
  readonly exercises?: boolean | undefined;
}

export type Admit = (request: FastifyRequest, reply: FastifyReply) => Promise<Result<void>>;

/** What every group of routes is given. */
export interface Context {
  readonly service: Service;
  readonly policy: Policy;
  readonly door: Door;
  /** Counts one new match, tournament or room against the sender's address. */
  readonly admitCreation: Admit;
  /** Counts the name of a room that holds no game. */
  readonly admitRoomName: Admit;
  /** Resolves when the client leaves or the server stops. An AbortSignal costs many times as much. */
  parting(reply: FastifyReply): Promise<void>;
}

/** Any other scheme is left alone: it may be meant for a proxy in front of the server. */
export function tokenOf({ headers }: FastifyRequest): string | undefined {
  return /^bearer\b *(.*)$/i.exec(headers.authorization ?? '')?.[1];
}

export function accessOf(request: FastifyRequest<{ Params: { id: string } }>): Access {
  return { id: request.params.id, token: request.pass ? request.pass.token : tokenOf(request) };
}
