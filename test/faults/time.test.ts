// The system's clock is stepped inside each server's process, by what a file says.
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { newMatch } from '../support/matches.ts';
import { hasPostgres, sharedPostgres } from '../support/postgres.ts';
import { startServerProcess } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';
import { request } from '../support/server.ts';
import { startedTournament } from '../support/tournaments.ts';

const HOUR = 3_600_000;

async function start(database = undefined) {
  const folder = scratchFolder();
  const [file, preload] = ['step', 'step.cjs'].map((name) => join(folder.path, name));
  const setStep = (ms) => {
    writeFileSync(`${file}.new`, String(ms));
    renameSync(`${file}.new`, file);
  };
  setStep(0);
  writeFileSync(
    preload,
    `const real = Date.now;
     Date.now = () => real() + Number(require('node:fs').readFileSync(${JSON.stringify(file)}, 'utf8'));`,
  );
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  const server = await startServerProcess({ database, env });
  const client = new Client(server.url);
  return {
    server,
    client,
    close: () => server.close().then(folder.remove),
    /** A check of health makes the server beat, and so look at the system's clock. */
    async step(ms) {
      setStep(ms);
      await request(server.url, 'GET', '/health');
    },
    timed: (secondsPerMove) => newMatch(client, { preset: 'kayles', secondsPerMove }),
    remainingMs: async ({ id }) => (await client.match(id)).clock.remainingMs,
    async expectTimeout({ id }) {
      const { status } = await client.match(id, { after: 0, wait: 30 });
      expect(status.reason).toBe('timeout');
    },
  };
}

async function freeze(server, ms) {
  process.kill(server.pid, 'SIGSTOP');
  await sleep(ms);
  process.kill(server.pid, 'SIGCONT');
}

describe.concurrent('clocks', () => {
  describe.sequential('of one server', () => {
    let alone = null;
    beforeAll(async () => {
      alone = await start();
    });
    afterAll(() => alone.close());

    it('and no-show limits run on when the system is set back, over a restart too', async (test) => {
      const { server, client, step, timed, expectTimeout } = alone;
      const old = await timed(1);
      await step(-HOUR);
      const fresh = await timed(0.5);
      const cup = await startedTournament(client, {
        format: 'single-elimination',
        entrants: [{ name: 'A' }, { name: 'B' }],
        noShowSeconds: 1,
      });
      await Promise.all([expectTimeout(old), expectTimeout(fresh)]);
      await test.expect.poll(cup.view).toMatchObject({ state: 'over' });

      const interrupted = await timed(1);
      await server.restart();
      await expectTimeout(interrupted);
    });

    it('lose nothing when the system is set forward, and run on when it is put right', async () => {
      const { step, timed, remainingMs, expectTimeout } = alone;
      const match = await timed(600);
      await step(2 * HOUR);
      expect(await remainingMs(match)).toBeGreaterThan(500_000);
      await step(0);
      await expectTimeout(await timed(0.5));
    });

    it('leave out the time that their server stood still', async () => {
      const { server, timed, remainingMs } = alone;
      const began = performance.now();
      const match = await timed(600);
      await freeze(server, 1000);
      const charged = 600_000 - (await remainingMs(match));
      expect(charged).toBeLessThan(performance.now() - began - 900);
    });
  });

  it.runIf(hasPostgres)(
    'allow for another server that hangs, or has the wrong time',
    async (test) => {
      const database = await sharedPostgres().newDatabase();
      const [well, ill] = await Promise.all([start(database), start(database)]);
      for (const { close } of [well, ill]) test.onTestFinished(close);
      await well.step(0);
      const began = performance.now();
      const match = await ill.timed(600);
      process.kill(ill.server.pid, 'SIGSTOP');
      await sleep(1000);
      const charged = 600_000 - (await well.remainingMs(match));
      expect(charged).toBeLessThan(performance.now() - began - 900);
      // Once the other is given up for dead, this one keeps the clocks alone.
      await well.expectTimeout(await well.timed(0.5));
      process.kill(ill.server.pid, 'SIGCONT');

      for (const ms of [HOUR, -HOUR]) {
        await ill.step(ms);
        await Promise.all(
          [well, ill].map(async (each) => well.expectTimeout(await each.timed(0.2))),
        );
        for (const each of [well, ill])
          expect(await each.remainingMs(match)).toBeGreaterThan(500_000);
      }
    },
  );
});
