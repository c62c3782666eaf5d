import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { fleetOf, newMatch } from '../../../test/support/local-play.ts';
import { questionOf } from '../../match/computer-seat.ts';
import { ComputerPool } from './computer-pool.ts';

const WORKER = fileURLToPath(new URL('../../../dist/computer-worker.js', import.meta.url));
const CROWDED = { rows: 26, columns: 26, fleet: fleetOf(...Array(30).fill(10)), touching: 'never' };
const COMPUTER = { name: 'Computer', computer: 'easy', seeds: { placing: 'a', shooting: 'b' } };

test("a person's reply waits for no crowded fleet, whoever asked for it first", async () => {
  const pool = new ComputerPool(WORKER);
  const players = [COMPUTER, COMPUTER];
  const crowded = newMatch('classic', CROWDED, { players });
  let found = 0;
  const searches = Array.from({ length: 500 }, () => [
    pool.think(questionOf(crowded, 0), false),
    pool.think(questionOf(crowded, 0), true),
    pool.draw(crowded, 0),
  ]);
  const settled = Promise.allSettled(searches.flat().map((search) => search.then(() => found++)));

  const reply = await pool.think(questionOf(newMatch('kayles', {}, { players }), 0), true);
  expect(reply).toEqual({ knock: expect.any(Array) });
  expect(found).toBeLessThan(500);
  await pool.close();
  await settled;
});
