import type { FastifyReply, FastifyRequest, HTTPMethods } from 'fastify';
import { refuse } from '../../core/result.ts';
import { either, quote } from '../../core/words.ts';
import { sendProblem } from './problems.ts';

const METHODS: readonly HTTPMethods[] = ['GET', 'HEAD', 'POST', 'PUT', 'DELETE'];

/**
 * Answers 405 if the path is a route for other methods: someone who forgot `-X POST` must not be
 * shown a page as if all were well. On the exercises' paths that holds for reading only.
 */
export function sendWrongMethod(
  { server, method, url }: FastifyRequest,
  reply: FastifyReply,
): FastifyReply | undefined {
  const path = url.split('?')[0]!;
  if (method !== 'GET' && method !== 'HEAD' && !path.startsWith('/api/')) return undefined;
  const allowed = METHODS.filter((each) => {
    const route = server.findRoute({ method: each, url: path });
    // The web app's files are served by a wildcard, which takes any path.
    return route && !('*' in route.params);
  });
  if (allowed.length === 0 || allowed.includes(method)) return undefined;
  const others = either(allowed.filter((each) => each !== 'HEAD'));
  const detail = `${quote(path)} does not answer ${method}. Try ${others}.`;
  return sendProblem(reply.header('allow', allowed.join(', ')), refuse('wrong-method', detail));
}
