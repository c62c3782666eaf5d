import { describe, expect, it } from 'vitest';
import { postgresSite, sqliteSite } from '../../bench/faults/site.ts';
import { soak } from '../../bench/faults/soak.ts';
import { hasPostgres } from '../support/postgres.ts';
import { sized } from '../support/sized.ts';

// The clock is long, because a loaded machine delays the players too.
const OPTIONS = {
  seed: process.env.REGATTA_TEST_SEED ?? '1',
  faults: sized(2, 30),
  secondsPerMove: 10,
  minutes: 3,
};

describe.concurrent('a soak', { timeout: 600_000 }, () => {
  for (const [name, available, open] of [
    ['SQLite', true, sqliteSite],
    ['PostgreSQL', hasPostgres, postgresSite],
  ]) {
    it.runIf(available)(`breaks no promise on ${name}`, async ({ onTestFinished }) => {
      const site = await open();
      onTestFinished(site.close);
      const { played, broken } = await soak(site, OPTIONS);
      expect(broken).toEqual([]);
      expect(played.moves).toBeGreaterThan(0);
    });
  }
});
