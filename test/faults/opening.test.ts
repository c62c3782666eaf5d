import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { buildApp } from '../../src/server/http/app.ts';
import { newMatch } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';
import { sized } from '../support/sized.ts';

vi.mock('../../src/server/http/app.ts', { spy: true });
const real = await vi.importActual('../../src/server/http/app.ts');

const SECONDS_PER_MOVE = sized(1, 3);
const outlastAMove = () => sleep(1000 * SECONDS_PER_MOVE + 300);

it('no clock runs out while its server is slow to shut its port, or to open it', async () => {
  buildApp.mockImplementationOnce(async (options) =>
    (await real.buildApp(options)).addHook('preClose', outlastAMove),
  );
  const server = await startTestServer();
  onTestFinished(server.close);
  const { id } = await newMatch(server.client, {
    preset: 'kayles',
    secondsPerMove: SECONDS_PER_MOVE,
  });

  buildApp.mockImplementationOnce((options) => outlastAMove().then(() => real.buildApp(options)));
  await server.restart();
  const status = async () => (await server.client.match(id)).status;
  expect(await status()).toMatchObject({ state: 'playing' });
  await expect.poll(status).toMatchObject({ reason: 'timeout' });
});
