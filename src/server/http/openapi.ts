import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import { GAME_NAMES, games } from '../../games/catalog.ts';
import { wordSetting } from '../../games/rules-wording.ts';
import { english } from '../../messages/english.ts';
import { Problem } from '../../wire/fields.ts';
import { withOpenAnswers } from './open-answers.ts';

export const NEEDS_TOKEN = [{ token: [] }];
export const TAKES_TOKEN: Record<string, string[]>[] = [{}, { token: [] }];

/** A route's `response`. It documents the answer; types and tests keep it true, not a check per call. */
export function answers(
  schema: z.ZodType,
  status: 200 | 201 = 200,
  type = 'application/json',
): object {
  return {
    [status]: { description: 'Done.', content: { [type]: { schema } } },
    default: {
      description: 'Refused, with the cause.',
      content: { 'application/problem+json': { schema: Problem } },
    },
  };
}

/** Describes the routes under /api/v1 that are registered after it. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Regatta',
        version: '1',
        description:
          'Battleship and Kayles. Requests are strict; answers may gain fields, codes and reasons.',
      },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (route) => {
      if (!route.url.startsWith('/api/v1/')) return { schema: { hide: true }, url: route.url };
      const operationId = operationIdOf(String(route.route.method), route.url);
      return jsonSchemaTransform({ ...route, schema: { operationId, ...route.schema } });
    },
    transformObject: (document) =>
      withOpenAnswers(withSettingTitles(withOptionalBodies(jsonSchemaTransformObject(document)))),
  });
  await app.register(swaggerUi, { routePrefix: '/docs', theme: { title: 'Regatta API' } });
  app.get('/api/v1/openapi.json', { schema: { hide: true } }, () => app.swagger());
}

/** The labels of the app's form. `wire` cannot add them, since the app must not load English. */
function withSettingTitles<Document>(document: Document): Document {
  return JSON.parse(JSON.stringify(document), (key, schema) => {
    if (key !== 'Rules' && key !== 'RulesInput') return schema;
    for (const [index, game] of GAME_NAMES.entries()) {
      for (const name of Object.keys(games[game].settings)) {
        schema.anyOf[index].properties[name].title = wordSetting(english, game, name).label;
      }
    }
    return schema;
  });
}

/** The generator calls every body required, even one that may be null, which is how none arrives. */
function withOptionalBodies<Document>(document: Document): Document {
  return JSON.parse(JSON.stringify(document), (key, body) => {
    if (key !== 'requestBody') return body;
    const forms = body.content['application/json']?.schema.anyOf ?? [];
    const optional = forms.some(({ type }: { type?: string }) => type === 'null');
    return optional ? { ...body, required: false } : body;
  });
}

/** `POST /api/v1/matches/:id/moves` is `postMatchMoves`. */
function operationIdOf(method: string, url: string): string {
  const words = url
    .slice('/api/v1'.length)
    .replace(/(?:(?<=ch|ss)es|s)?\/:\w+/g, '')
    .replace(/\W+(\w)/g, (_, first: string) => first.toUpperCase());
  return method.toLowerCase() + words;
}
