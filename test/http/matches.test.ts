import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PRESET_NAMES, presets } from '../../src/games/catalog.ts';
import { openStore } from '../../src/server/store/open.ts';
import { Match, PastMoves } from '../../src/wire/match-answers.ts';
import { FLEET, newMatch, placedMatch, playUntilDone } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';
import { sized } from '../support/sized.ts';

let server = null;
let client = null;
beforeAll(async () => {
  server = await startTestServer();
  ({ client } = server);
});
afterAll(() => server.close());

const INVITING = { players: [{ name: 'North' }, { invite: true }] };
const refused = (call, status, code) => expect(call).rejects.toMatchObject({ status, code });

describe('a whole match', () => {
  const played = sized(['quick', 'salvo', 'solo', 'parallax', 'kayles'], PRESET_NAMES);
  it.each(played)('is played against the computer under %s', async (preset) => {
    const { id, seats, players } = await newMatch(client, {
      preset,
      players: [{ name: 'North' }, { computer: 'easy' }],
    });
    expect(seats).toEqual([{ token: expect.any(String) }, {}]);
    await playUntilDone(players[0]);
    const match = await client.match(id);
    expect(match).toMatchObject({ ...presets[preset], you: null, status: { state: 'over' } });
    // Parsing drops whatever the OpenAPI document does not describe.
    expect(Match.parse(match)).toEqual(match);
    const moves = await client.moves(id);
    expect(PastMoves.parse({ moves })).toEqual({ moves });
    expect(moves).toHaveLength(match.plies);
  });

  it.each(PRESET_NAMES)('begins under %s as the OpenAPI document describes', async (preset) => {
    const { id, players } = await newMatch(client, { preset });
    const match = await players[0].match(id);
    expect(match).toMatchObject(presets[preset]);
    expect(Match.parse(match)).toEqual(match);
  });

  it('is played out by two computers, even where they draw the same open fleet', async () => {
    const rules = { rows: 2, columns: 2, fleet: [{ size: 2 }], directions: ['vertical'] };
    for (let round = 0; round < 8; round++) {
      const players = [{ computer: 'easy' }, { computer: 'medium' }];
      const { id } = await newMatch(client, { preset: 'parallax', rules, players });
      await expect.poll(async () => (await client.match(id)).status.reason).toBe('fleet-sunk');
    }
  });

  it('ends when two players repeat one wasted shot for ever', async () => {
    const { id, move } = await placedMatch(client, { rules: { repeats: 'waste-turn' } });
    // Most of the log is written directly: its thousands of long answers would show nothing more.
    const shot = (_, n) => ({ type: 'move', at: 0, seat: n % 2, move: { fire: ['J10'] } });
    const store = await openStore(server.database, 'visitor');
    await store.commit({ append: { id, after: 2, entries: Array.from({ length: 4994 }, shot) } });
    await store.close();
    let match = await client.match(id);
    while (match.status.state === 'playing') {
      match = await move(match.status.toMove[0], { fire: 'J10' });
    }
    expect(match).toMatchObject({ revision: 5000, status: { winner: null, reason: 'move-limit' } });
    await refused(move(0, { fire: 'J9' }), 409, 'match-over');
  });
});

describe('seats', () => {
  it('shows two players of one name each their own seat', async () => {
    const { id, players } = await placedMatch(client, {
      players: [{ name: 'Sam' }, { name: 'Sam' }],
    });
    for (const seat of [0, 1]) {
      const { you, view } = await players[seat].match(id);
      expect(you).toBe(seat);
      expect(view.boards.map(({ ships }) => ships !== null)).toEqual([seat === 0, seat === 1]);
    }
  });

  it("takes no id, invite or other match's token for a token", async () => {
    const { id, seats } = await newMatch(client, INVITING);
    const stranger = (await newMatch(client)).seats[0].token;
    for (const token of [id, seats[1].invite, stranger]) {
      await refused(client.as(token).match(id), 403, 'wrong-token');
      await refused(client.as(token).resign(id), 403, 'wrong-token');
    }
    await refused(client.resign(id), 401, 'token-required');
    await refused(client.as(id).turns(), 401, 'unknown-token');
    await refused(client.join(id, { invite: id, name: 'South' }), 403, 'wrong-invite');
    for (const token of [id, seats[0].token]) {
      await refused(
        client.join(id, { ...seats[1], name: 'South', token }),
        422,
        'token-not-secret',
      );
    }
  });

  it('gives an invite to one of two who join at once, and tells the other', async () => {
    const { id, seats } = await newMatch(client, INVITING);
    const joins = await Promise.all(
      ['East', 'West'].map((name) =>
        server.request('POST', `/matches/${id}/join`, { body: { ...seats[1], name } }),
      ),
    );
    expect(joins.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(joins.find(({ status }) => status === 409).body.code).toBe('invite-used');
    expect(await client.match(id)).toMatchObject({ revision: 1, status: { state: 'playing' } });
  });

  it('claims nothing when an invite link is fetched', async () => {
    const { id, seats, move } = await newMatch(client, INVITING);
    expect((await fetch(`${server.url}/m/${id}#invite=${seats[1].invite}`)).status).toBe(200);
    expect(await client.match(id)).toMatchObject({ revision: 0, status: { state: 'waiting' } });
    await refused(move(0, { place: 'random' }), 409, 'match-waiting');
    expect(await client.join(id, { ...seats[1], name: 'South' })).toMatchObject({ seat: 1 });
  });

  it('lets a client that made its own token join again', async () => {
    const { id, seats } = await newMatch(client, INVITING);
    const join = { ...seats[1], name: 'South', token: 'a-token-of-my-own-making' };
    expect(await client.join(id, join)).toEqual({ seat: 1, token: join.token });
    expect(await client.join(id, join)).toEqual({ seat: 1, token: join.token });
    expect(await client.as(join.token).match(id)).toMatchObject({ you: 1, revision: 1 });
  });
});

describe('retries and races', () => {
  it('accepts both fleets sent at once, and each once', async () => {
    const { id, players } = await newMatch(client);
    const place = (player) => player.move({ id, revision: 0 }, { place: 'random' });
    const answers = await Promise.all([...players, ...players].map(place));
    expect(answers[2].view.boards[0]).toEqual(answers[0].view.boards[0]);
    expect(await client.match(id)).toMatchObject({ revision: 2, view: { phase: 'firing' } });
  });

  it.each(['never', 'on-hit'])('applies a shot sent twice once (again: %s)', async (again) => {
    const { id, players } = await placedMatch(client, { rules: { again, repeats: 'waste-turn' } });
    const fire = (cell) => players[0].move({ id, revision: 2 }, { fire: cell });
    for (const answer of await Promise.all([fire('A1'), fire('A1')])) {
      expect(answer.view.boards[1].shots).toEqual([{ cell: 'A1', result: 'hit' }]);
    }
    await refused(fire('B1'), 409, 'stale-revision');
  });

  it('answers the winning move again', async () => {
    const { id, players } = await newMatch(client, { preset: 'kayles', rules: { pins: 1 } });
    const knock = () => players[0].move({ id, revision: 0 }, { knock: [0] });
    expect(await knock()).toEqual(await knock());
  });
});

describe('waiting', () => {
  it('answers a long-poll with the next change, or with none when time is up', async () => {
    const { id, move } = await newMatch(client, { preset: 'kayles' });
    expect((await client.match(id, { after: 0, wait: 0.05 })).revision).toBe(0);
    const waiting = client.match(id, { after: 0, wait: 60 });
    await move(0, { knock: [1] });
    expect((await waiting).view.row).toBe('!x!!!!!!!!');
  });

  it('lists a match under /turns while a move is owed, and says when it is done', async () => {
    const { id, players, move } = await newMatch(client, { preset: 'kayles' });
    expect(await players[1].turns()).toEqual({ turns: [], done: false });
    const owed = players[1].turns({ wait: 60 });
    await move(0, { knock: [1] });
    expect(await owed).toMatchObject({ turns: [{ id, you: 1 }], done: false });
    const ended = players[0].turns({ wait: 60 });
    await players[1].resign(id);
    expect(await ended).toEqual({ turns: [], done: true });
  });
});

describe('history', () => {
  it('shows both fleets after a resignation, and hides them again when looking back', async () => {
    const { id, players, move } = await placedMatch(client);
    await move(0, { fire: 'b 1' });
    expect(await players[1].moves(id)).toEqual([
      { ply: 1, seat: 0, move: { place: null } },
      { ply: 2, seat: 1, move: { place: FLEET } },
      { ply: 3, seat: 0, move: { fire: ['B1'] }, shots: [{ cell: 'B1', result: 'hit' }] },
    ]);
    const { status, view } = await players[0].resign(id);
    expect(status).toEqual({ state: 'over', winner: 1, reason: 'resigned' });
    expect(view.boards[1].ships).toHaveLength(5);
    const earlier = await players[0].match(id, { at: 2 });
    expect(earlier).toMatchObject({ ply: 2, plies: 3, status: { state: 'playing', toMove: [0] } });
    expect(earlier.view.boards[1]).toEqual({ ships: null, shots: [] });
    await refused(client.match(id, { at: 4 }), 422, 'no-such-ply');
  });

  it('rewinds back and forward, with the computer waiting while moves lie ahead', async () => {
    const { id, players, move } = await newMatch(client, {
      preset: 'kayles',
      players: [{ name: 'North' }, { computer: 'medium' }],
      rewind: true,
    });
    await playUntilDone(players[0]);
    const end = await players[0].match(id);
    const back = await players[0].rewind(end, 1);
    expect(back).toMatchObject({ ply: 1, plies: end.plies, status: { toMove: [1] } });
    expect(await players[0].match(id, { after: back.revision, wait: 0.3 })).toEqual(back);
    const forward = await players[0].rewind(back, end.plies);
    expect(forward.status).toEqual(end.status);
    await players[0].rewind(forward, 0);
    expect(await move(0, { knock: [9] })).toMatchObject({ ply: 1, plies: 1 });
    expect((await players[0].turns({ wait: 60 })).turns[0].plies).toBe(2);
  });

  it('refuses to rewind where it was not asked for', async () => {
    const { id, players } = await placedMatch(client);
    await refused(players[0].rewind({ id }, 0), 422, 'rewind-not-allowed');
    await refused(newMatch(client, { ...INVITING, rewind: true }), 422, 'rewind-with-invite');
  });
});

describe('a rematch', () => {
  it('needs both seats, keeps their tokens and swaps the start', async () => {
    const { id, players } = await newMatch(client, { preset: 'kayles' });
    await refused(players[0].rematch(id), 409, 'match-not-over');
    await players[0].resign(id);
    await players[0].rematch(id);
    expect(await players[0].rematch(id)).toMatchObject({ rematchOfferedBy: 0, next: null });
    const { next } = await players[1].rematch(id);
    expect((await players[0].rematch(id)).next).toBe(next);
    expect(await players[1].turns()).toMatchObject({
      turns: [{ id: next, first: 1, you: 1 }],
      done: false,
    });
  });

  it('is accepted by the computer at once', async () => {
    const players = [{ name: 'North' }, { computer: 'easy' }];
    const match = await newMatch(client, { preset: 'kayles', players });
    await match.players[0].resign(match.id);
    const { next } = await match.players[0].rematch(match.id);
    expect((await match.players[0].turns({ wait: 60 })).turns).toMatchObject([
      { id: next, ply: 1 },
    ]);
  });
});
