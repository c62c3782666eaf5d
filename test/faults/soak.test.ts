import { describe, expect, it } from 'vitest';
import { postgresSite, sqliteSite } from '../../bench/faults/site.ts';
import { soak } from '../../bench/faults/soak.ts';
import { hasPostgres } from '../support/postgres.ts';

// The clock is long, because a loaded machine delays the players too.
const OPTIONS = {
  seed: process.env.REGATTA_TEST_SEED ?? '1',
  faults: 6,
  secondsPerMove: 10,
  minutes: 1,
};

describe.concurrent('a short soak', { timeout: 400_000 }, () => {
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
