import { z } from 'zod';
import { presets } from '../../games/catalog.ts';
import type { Site } from '../../wire/live.ts';
import { Variant } from '../../wire/match-answers.ts';
import type { App, Context } from './context.ts';
import { answers } from './openapi.ts';

const tags = ['Server'];
const Health = z.object({ status: z.literal('ok') });
const Presets = z.record(z.string(), Variant);

export function serverRoutes(app: App, { service, policy }: Context, site: () => Site): void {
  app.get(
    '/health',
    {
      schema: { tags, summary: 'Check that the database takes writes', response: answers(Health) },
    },
    async () => {
      await service.checkHealth();
      return { status: 'ok' };
    },
  );

  app.get(
    '/presets',
    { schema: { tags, summary: 'List the presets and their rules', response: answers(Presets) } },
    () => presets,
  );

  app.get('/site', { schema: { hide: true } }, () => ({
    ...site(),
    hostOnly: policy.tournaments === 'host',
  }));
}
