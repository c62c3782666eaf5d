import type { FastifyRequest } from 'fastify';
import { CLASS_EVENT } from '../classes/keys.ts';
import { type App, type Context, tokenOf } from './context.ts';
import { granted, Refused } from './problems.ts';

const OF_A_LOG = /^\/api\/v1\/(matches|tournaments)\/:id(?:\/(.*))?$/;

/** These would hand out other tokens than the class's, or names that it could not erase. */
const NOT_IN_A_CLASS = ['again', 'join', 'joining', 'reissue', 'rename'];

/** Puts every route of a match or a tournament behind the gate, those yet to be written too. */
export function gateRoutes(app: App, { service }: Context): void {
  const { gate, keeper } = service.school;

  app.decorateRequest('pass');
  app.addHook('onRoute', (route) => {
    const [, plural, action = ''] = OF_A_LOG.exec(route.url) ?? [];
    if (!plural) return;
    const kind = plural === 'matches' ? 'match' : 'tournament';
    const reads = route.method === 'GET' || route.method === 'HEAD';
    const ask = async (request: FastifyRequest): Promise<string> => {
      const { id } = request.params as { id: string };
      const access = { id, token: tokenOf(request) };
      request.pass = granted(await gate.pass(kind, access, reads ? 'read' : 'act'));
      return id;
    };

    const { handler } = route;
    route.handler = async function (request, reply) {
      const id = await ask(request);
      const { group, isTeacher } = request.pass!;
      if (!group) return handler.call(this, request, reply);
      const addsPerson = action === 'entrants' && !Object(request.body).computer;
      if (NOT_IN_A_CLASS.includes(action) || addsPerson) throw new Refused(CLASS_EVENT);
      const refusal = action === 'rematch' && (await gate.refuseRematch(group.setup.id, id));
      if (refusal) throw new Refused(refusal);
      if (isTeacher && kind === 'tournament' && route.method === 'POST') {
        await keeper.expectRuling(group.setup.id, id);
      }
      const answer = await handler.call(this, request, reply);
      // A request that waited for a change may have outlasted its token.
      if (Object(request.query).wait) await ask(request);
      return answer;
    };
  });
}
