import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ok } from '../../src/core/result.ts';
import { hashToken } from '../../src/server/ledger/secrets.ts';
import { openStore } from '../../src/server/store/open.ts';
import { draftSuccessor, tokenLinksOf } from '../../src/server/tournaments/new-tournament.ts';
import { tournamentLedger } from '../../src/server/tournaments/tournament-ledger.ts';
import { hasPostgres, sharedPostgres } from '../support/postgres.ts';
import { startTestServer } from '../support/server.ts';
import { newTournament, refusalOf, runAgain } from '../support/tournaments.ts';

let server = null;
let client = null;
beforeAll(async () => {
  server = await startTestServer();
  client = server.client;
});
afterAll(() => server.close());

async function finish(cup) {
  let view = await cup.desk.start();
  while (view.state !== 'over') {
    const { id, entrants } = view.pairings.find(({ live }) => live);
    view = await cup.desk.award(id, entrants[0]);
  }
  return cup;
}

/** All but the last are finished. */
async function chainOf(length, request = { count: 2 }) {
  const chain = [await newTournament(client, request)];
  while (chain.length < length) chain.push(await runAgain(client, await finish(chain.at(-1))));
  return chain;
}

const opens = (token, ...cups) =>
  Promise.all(
    cups.map(async ({ id }) => (await refusalOf(client.as(token).tournament(id))) === 'granted'),
  );

/** Where a link leads, as a page follows it. */
async function follow(token, id) {
  const view = await client
    .as(token)
    .tournament(id)
    .catch((refusal) => refusal);
  const onward = view.values?.movedTo ?? view.successor;
  return onward ? follow(token, onward) : id;
}

describe('a link that is reissued', () => {
  test.each([0, 1, 2])(
    'at desk %i of three is replaced in all, and all show the card',
    async (at) => {
      const chain = await chainOf(3);
      const [{ token: old }] = chain[0].entrants;
      const [{ live }] = (await chain[2].desk.start()).pairings;
      const { token } = await chain[at].desk.reissue('e1');
      expect(await opens(old, ...chain)).toEqual([false, false, false]);
      expect(await opens(token, ...chain)).toEqual([true, true, true]);
      expect(await refusalOf(client.as(old).match(live))).toBe('403 wrong-token');
      expect((await client.as(token).turns()).done).toBe(false);
      for (const { desk } of chain) expect((await desk.cards()).entrants[0].token).toBe(token);
    },
  );

  test('stays revoked when that event is deleted and the first is run again', async () => {
    const [first, second] = await chainOf(2);
    const tokens = [first.entrants[0].token];
    for (const { desk } of [second, first, second]) tokens.push((await desk.reissue('e1')).token);
    await second.desk.delete();
    const third = await runAgain(client, first);
    expect(third.entrants[0].token).toBe(tokens.pop());
    for (const token of tokens) expect(await opens(token, first, third)).toEqual([false, false]);
  });

  test('in one event only, as release 1.1.0 stored it, outlasts that event', async () => {
    const [first, second] = await chainOf(2);
    const store = await openStore(server.database, 'visitor');
    const entry = { type: 'reissue', at: Date.now(), entrant: 'e1', tokenHash: hashToken('new') };
    await tournamentLedger(store).update(second.id, () => ok({ entries: [entry] }));
    await store.close();
    await second.desk.delete();
    const third = await runAgain(client, first);
    expect(await opens(first.entrants[0].token, first, third)).toEqual([false, false]);
    expect(await opens('new', first, third)).toEqual([true, true]);
  });
});

test.each([[[0]], [[1]], [[0, 1]], [[1, 2]], [[2, 1]], [[0, 2]]])(
  'with %j of four deleted, every card and desk leads to the one live event',
  async (deleted) => {
    const chain = await chainOf(4);
    for (const index of deleted) await chain[index].desk.delete();
    const left = chain.filter((_, index) => !deleted.includes(index));
    for (const [index, { desk }] of left.slice(0, -1).entries()) {
      expect((await desk.runAgain()).id).toBe(left[index + 1].id);
    }
    for (const { id, organiserToken, entrants } of chain) {
      for (const token of [organiserToken, entrants[1].token]) {
        expect(await follow(token, id)).toBe(chain[3].id);
      }
    }
    expect(await follow('a stranger', chain[deleted[0]].id)).toBe(chain[deleted[0]].id);
  },
);

test('an event that was run again can be corrected, but not played, until the later one goes', async () => {
  const first = await newTournament(client, { count: 2 });
  await first.desk.start();
  await first.desk.withdraw('e2');
  const second = await runAgain(client, first, { entrants: [{ entrant: 'e1' }, { name: 'New' }] });
  const third = await runAgain(client, await finish(second));
  expect(await first.desk.view()).toMatchObject({ reinstatable: [] });
  expect(await refusalOf(first.desk.reinstate('e2'))).toBe('409 result-final');
  expect(await second.desk.view()).toMatchObject({ correctable: ['p1'], replayable: [] });
  expect(await refusalOf(second.desk.replay('p1'))).toBe('409 result-final');
  const [, loser] = (await second.view()).pairings[0].entrants;
  expect(await second.desk.correct('p1', loser)).toMatchObject({ state: 'over', winner: loser });

  await second.desk.delete();
  expect(await refusalOf(first.desk.reinstate('e2'))).toBe('409 result-final');
  await third.desk.delete();
  expect(await first.desk.view()).toMatchObject({ reinstatable: ['e2'] });
  expect((await first.desk.reinstate('e2')).state).toBe('running');
});

test('the branches of a chain that release 1.1.0 forked lead to one event', async () => {
  const [first, middle, older] = await chainOf(3);
  await middle.desk.delete();
  const store = await openStore(server.database, 'visitor');
  const ledger = tournamentLedger(store);
  let newer = '';
  await ledger.update(first.id, (event) => {
    const { setup, carried } = draftSuccessor(
      event,
      { variant: event.setup.variant },
      first.organiserToken,
    ).value;
    newer = setup.id;
    return ok({
      entries: [{ type: 'again', at: setup.at, successor: newer, entrants: carried }],
      open: [ledger.opening(setup)],
      tokens: tokenLinksOf(newer, [...setup.entrants, { tokenHash: setup.organiserHash }]),
    });
  });
  await store.close();
  await server.restart();
  await finish(older);
  for (const { id } of [first, older])
    expect(await follow(first.entrants[0].token, id)).toBe(newer);
  expect((await older.desk.runAgain()).id).toBe(newer);
});

test('an organiser who joins another chain under their own token gains nothing by it', async () => {
  const [own] = await chainOf(2);
  const [, other] = await chainOf(2, { count: 2, joining: true });
  const token = own.organiserToken;
  const { entrant } = await client.joinTournament(other.id, {
    invite: other.invite,
    name: 'X',
    token,
  });
  await other.desk.reissue(entrant);
  await own.desk.reissue('e1');
  expect(await opens(token, other)).toEqual([false]);
});

test('labels stay when a namesake is left out, and a newcomer takes none of them', async () => {
  const entrants = [{ name: 'Kim' }, { name: 'Kim' }, { name: 'Lu' }, { name: 'kim' }];
  const first = await finish(await newTournament(client, { entrants }));
  const carried = ['e4', 'e3', 'e2'].map((entrant) => ({ entrant }));
  const second = await runAgain(client, first, { entrants: [{ name: 'Lu' }, ...carried] });
  const third = await runAgain(client, await finish(second));
  for (const cup of [second, third]) {
    expect(cup.entrants.map(({ label }) => label)).toEqual(['Lu (2)', 'kim (3)', 'Lu', 'Kim (2)']);
  }
});

test.runIf(hasPostgres)('on PostgreSQL, a chain outlasts the deletion of its middle', async () => {
  const own = await startTestServer({ database: await sharedPostgres().newDatabase() });
  onTestFinished(own.close);
  const first = await finish(await newTournament(own.client, { count: 2 }));
  const second = await finish(await runAgain(own.client, first));
  const third = await runAgain(own.client, second);
  await second.desk.delete();
  const { token } = await first.desk.reissue('e1');
  expect((await first.view()).successor).toBe(third.id);
  expect((await own.client.as(token).tournament(third.id)).you.entrant).toBe('e1');
  expect(await refusalOf(third.players[0].tournament(third.id))).toBe('403 wrong-token');
});
