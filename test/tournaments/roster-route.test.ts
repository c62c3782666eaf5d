import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../support/server.ts';
import { refusalOf, startedTournament } from '../support/tournaments.ts';

let server = null;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

test('takes an encoding, and names the one that it used', async () => {
  const file = Buffer.from('Name\n\xa3ucja', 'latin1');
  expect(await server.client.readRoster(file, { encoding: 'cp1250' })).toMatchObject({
    names: ['Łucja'],
    encoding: 'windows-1250',
  });
  const unknown = server.client.readRoster(file, { encoding: 'polish' });
  expect(await refusalOf(unknown)).toBe('422 unknown-encoding');
});

test.each(['', '?separator=semicolon', '?table=pairings'])(
  'reads results.csv%s back',
  async (query) => {
    const names = [
      '=1+1',
      '-Ace-',
      'Lind, "Bo"',
      'Total',
      '???',
      '1. FC Nord',
      'Name',
      'k@example.org',
    ];
    const { id } = await startedTournament(server.client, {
      entrants: names.map((name) => ({ name })),
    });
    const csv = await fetch(`${server.url}/api/v1/tournaments/${id}/results.csv${query}`);
    const roster = await server.client.readRoster(await csv.blob());
    expect(roster.names.toSorted()).toEqual(names.toSorted());
    expect(roster.warnings.filter((warning) => !warning.includes('damaged'))).toEqual([]);
  },
);
