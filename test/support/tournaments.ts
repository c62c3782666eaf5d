import { expect } from 'vitest';

/** A tournament of one-pin Kayles unless a test says otherwise, with a client for each entrant. */
export async function newTournament(client, request = {}) {
  const created = await client.createTournament({
    name: 'Cup',
    preset: 'kayles',
    ...(!request.preset && { rules: { pins: 1 } }),
    ...request,
  });
  return atDeskOf(client, created);
}

export async function runAgain(client, { desk }, changes = {}) {
  return atDeskOf(client, await desk.runAgain(changes));
}

function atDeskOf(client, created) {
  const { id } = created;
  const view = () => client.tournament(id);
  return {
    ...created,
    desk: client.as(created.organiserToken).desk(id),
    players: created.entrants.map(({ token }) => client.as(token)),
    view,
    async ended() {
      await expect.poll(async () => (await view()).state).toBe('over');
      return view();
    },
  };
}

export async function startedTournament(client, request = {}) {
  const tournament = await newTournament(client, request);
  // A timed event pairs only those who have opened their link.
  if (request.format === 'timed') {
    await Promise.all(tournament.players.map((player) => player.tournament(tournament.id)));
  }
  const { pairings } = await tournament.desk.start();
  return { ...tournament, matches: pairings.map(({ live }) => live) };
}

/** The status and code with which a call of the typed client is refused. */
export function refusalOf(call) {
  return call.then(
    () => 'granted',
    ({ status, code }) => `${status} ${code}`,
  );
}
