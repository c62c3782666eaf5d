import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { resultsPath } from '../../src/client/tournament-desk.ts';
import { FORMATS } from '../../src/tournament/log.ts';
import { CreatedTournament, DeskView, Tournament } from '../../src/wire/tournament-answers.ts';
import { openLive } from '../support/live.ts';
import { playUntilDone } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';
import { sized } from '../support/sized.ts';
import { newTournament, refusalOf, startedTournament } from '../support/tournaments.ts';

let server = null;
let client = null;
beforeAll(async () => {
  server = await startTestServer();
  client = server.client;
});
afterAll(() => server.close());

test.each(FORMATS.filter((format) => format !== 'timed'))(
  '%s runs itself, with bots and the computer in one field',
  async (format) => {
    const entrants = [{ computer: 'easy' }, { computer: 'easy' }];
    const request = { preset: 'kayles', format, bestOf: 3, brokenRows: true, entrants, count: 3 };
    const cup = await startedTournament(client, request);
    await Promise.all(cup.players.slice(2).map((player) => playUntilDone(player)));
    const view = await cup.view();
    expect(Tournament.parse(view)).toEqual(view);
    expect(view.entrants.map(({ name }) => name).slice(0, 3)).toEqual([
      'Computer (easy)',
      'Computer (easy) 2',
      'player0',
    ]);
    expect([view.winner, view.runnerUp]).toEqual(view.standings.slice(0, 2).map((s) => s.entrant));
    const { matches } = view.pairings.find(({ outcome }) => outcome === 'played');
    const [one, two] = await Promise.all(matches.map((id) => client.match(id)));
    expect([one.first + two.first, two.rules]).toEqual([1, one.rules]);
    expect(one.rules.down).not.toEqual([]);
  },
);

test('one screen: the organiser starts each game, and moves for both players', async () => {
  const cup = await startedTournament(client, { pace: 'manual', count: 3 });
  const cards = await cup.desk.cards();
  expect(await refusalOf(cup.desk.startPairing('p3'))).toBe('409 pairing-not-ready');
  for (const id of ['p1', 'p3']) {
    const { pairings } = await cup.desk.startPairing(id, { pins: 2 });
    const { live, entrants } = pairings.find((pairing) => pairing.id === id);
    const match = await client.match(live);
    expect(match).toMatchObject({ view: { row: '!!' }, tournament: { noShowMs: null } });
    const { token } = cards.entrants.find((card) => card.id === entrants[match.first]);
    await client.as(token).move(match, { knock: [0, 1] });
  }
  const { state, winner, runnerUp } = await cup.view();
  expect(state).toBe('over');
  expect([winner, runnerUp]).toContain('e3');
});

describe('joining', () => {
  test('takes a whole room from one address, each once however often they ask', async () => {
    const size = sized(70, 200);
    const cup = await newTournament(client, { joining: true });
    const join = (n) =>
      client.joinTournament(cup.id, {
        invite: cup.invite,
        name: `Pupil ${n}`,
        token: `a-token-of-my-own-${n}`,
      });
    const joinAll = () => Promise.all(Array.from({ length: size }, (_, n) => join(n)));
    const first = await joinAll();
    expect(new Set(first.map(({ entrant }) => entrant)).size).toBe(size);
    expect((await cup.desk.start()).entrants).toHaveLength(size);
    expect(await joinAll()).toEqual(first);
    expect(await refusalOf(join(size))).toBe('409 joining-closed');
    const { you } = await client.as(first[7].token).tournament(cup.id);
    expect(you).toMatchObject({ entrant: first[7].entrant, next: { step: 'play' } });
  });

  test('needs the present invite, and a token that is a secret', async () => {
    const cup = await newTournament(client, { joining: true });
    const join = (invite, token) =>
      refusalOf(client.joinTournament(cup.id, { invite, name: 'Kim', token }));
    expect(await join(cup.id)).toBe('403 wrong-invite');
    expect(await join(cup.invite, cup.invite)).toBe('422 token-not-secret');
    expect(await refusalOf(cup.desk.start())).toBe('422 too-few-entrants');
    expect((await cup.desk.setJoining(true)).invite).toBe(cup.invite);
    expect((await cup.desk.setJoining(false)).invite).toBeUndefined();
    expect(await join(cup.invite)).toBe('409 joining-closed');
    const { invite } = await cup.desk.setJoining(true);
    expect([await join(cup.invite), await join(invite)]).toEqual(['403 wrong-invite', 'granted']);
    expect((await cup.desk.cards()).entrants).toEqual([{ id: 'e1', name: 'Kim', label: 'Kim' }]);
  });
});

describe('the desk', () => {
  test('is for the organiser alone, and no view shows a secret', async () => {
    const cup = await newTournament(client, { count: 2, joining: true });
    const { desk: _, players, view, ended, ...created } = cup;
    expect(CreatedTournament.parse(created)).toEqual(created);
    expect(await cup.desk.cards()).toEqual({ entrants: cup.entrants, invite: cup.invite });
    for (const [token, refusal] of [
      [undefined, '401 token-required'],
      [cup.entrants[0].token, '403 wrong-token'],
      [cup.invite, '403 wrong-token'],
    ]) {
      const desk = client.as(token).desk(cup.id);
      const calls = [desk.start(), desk.cards(), desk.view(), desk.reissue('e2'), desk.pause()];
      expect(new Set(await Promise.all(calls.map(refusalOf)))).toEqual(new Set([refusal]));
    }
    const shown = JSON.stringify([await view(), await cup.desk.start()]);
    expect(shown).not.toMatch(/hash|token|invite/i);
  });

  test('pauses every clock, and names who is holding things up', async () => {
    const cup = await startedTournament(client, { preset: 'quick', count: 2 });
    const match = { id: cup.matches[0] };
    await cup.players[0].move(match, { place: 'random' });
    await cup.desk.pause();
    const desk = DeskView.parse(await cup.desk.view());
    expect(desk.holdUps).toMatchObject([{ entrant: 'e2', match: match.id, moved: false }]);
    const place = () => refusalOf(cup.players[1].move(match, { place: 'random' }));
    expect(await place()).toBe('409 match-paused');
    expect(await cup.players[1].turns()).toEqual({ turns: [], done: false });
    expect((await cup.desk.view()).holdUps[0].remainingMs).toBe(desk.holdUps[0].remainingMs);
    await cup.desk.resume();
    expect(await place()).toBe('granted');
  });

  test('stops counting a wait while paused, also where no clock runs', async () => {
    const cup = await startedTournament(client, { count: 2, noShowSeconds: null });
    const waited = async () => (await cup.desk.view()).holdUps[0].waitedMs;
    await expect.poll(waited).toBeGreaterThan(20);
    await cup.desk.pause();
    const [atPause, since] = [await waited(), performance.now()];
    await expect.poll(() => performance.now() - since).toBeGreaterThan(50);
    expect([atPause > 20, await waited()]).toEqual([true, atPause]);
  });

  test('renames, awards, corrects, adds and withdraws', async () => {
    const cup = await startedTournament(client, { count: 3 });
    const late = await cup.desk.add({ name: 'Late' });
    expect((await client.as(late.token).tournament(cup.id)).you.next.opponent).toBe('e3');
    await cup.desk.rename('e1', 'Kim');
    expect(await refusalOf(cup.desk.award('p1', 'e3'))).toBe('422 not-in-pairing');
    await cup.desk.award('p1', 'e1');
    expect(await client.match(cup.matches[0])).toMatchObject({
      players: [{ name: 'Kim' }, { name: 'player1' }],
      status: { state: 'over', winner: 0, reason: 'awarded' },
    });
    expect(await cup.desk.view()).toMatchObject({ correctable: ['p1'], canAdd: false });
    await cup.desk.correct('p1', 'e2');
    const { pairings } = await cup.desk.withdraw('e3');
    expect(pairings[1]).toMatchObject({ outcome: 'walkover', winner: 'e4' });
    expect(pairings[2]).toMatchObject({ entrants: ['e4', 'e2'], live: expect.any(String) });
    await cup.players[1].resign(pairings[2].live);
    expect(await refusalOf(cup.desk.correct('p1', 'e1'))).toBe('409 result-final');
  });

  test('reissues a link, and the old one stops working even on an open page', async () => {
    const cup = await startedTournament(client, { preset: 'quick', count: 2 });
    const [old] = cup.players;
    const match = await old.move({ id: cup.matches[0] }, { place: 'random' });
    const live = await openLive(server.url);
    live.watch(match.id, old.token);
    await expect.poll(() => live.latest()?.you).toBe(0);

    const card = await cup.desk.reissue('e1');
    await expect.poll(() => live.latest().view.boards[0].ships).toBeNull();
    expect(await refusalOf(old.match(match.id))).toBe('403 wrong-token');
    expect(await refusalOf(old.tournament(cup.id))).toBe('403 wrong-token');
    expect(await refusalOf(old.turns())).toBe('401 unknown-token');
    expect((await client.as(card.token).match(match.id)).you).toBe(0);
    expect((await cup.desk.cards()).entrants[0]).toEqual(card);
    live.socket.close();
  });
});

describe('absence', () => {
  test('of everyone ends the event with no winner', async () => {
    const cup = await startedTournament(client, { count: 4, noShowSeconds: 0.2 });
    const { winner, runnerUp, pairings } = await cup.ended();
    expect([winner, runnerUp]).toEqual([null, null]);
    expect(pairings.map(({ outcome }) => outcome)).toEqual(['void', 'void', 'void']);
  });

  test('of one is a walkover for the one who came', async () => {
    const entrants = [{ name: 'Away' }, { computer: 'easy' }];
    const request = { preset: 'quick', entrants, bestOf: 3, noShowSeconds: 1 };
    const { pairings } = await (await startedTournament(client, request)).ended();
    expect(pairings).toMatchObject([{ outcome: 'walkover', winner: 'e2', score: [0, 0] }]);
  });
});

test('watchers hear of every change, over the socket and by waiting', async () => {
  const cup = await newTournament(client, { count: 4 });
  const live = await openLive(server.url);
  live.watch(cup.id, cup.entrants[0].token, 'tournament');
  await expect.poll(() => live.latest()?.you.next.step).toBe('start');
  const waiting = client.tournament(cup.id, { after: 0, wait: 30 });
  await cup.desk.start();
  expect((await waiting).state).toBe('running');
  const { revision } = await cup.desk.award('p2', 'e3');
  await expect
    .poll(() => live.latest())
    .toMatchObject({ revision, you: { next: { step: 'play' } } });
  live.socket.close();
});

test('results download for a spreadsheet', async () => {
  const entrants = [{ name: '=1+1' }, { name: 'Zoë' }];
  const cup = await startedTournament(client, { name: '7b "Кубок"', entrants });
  await cup.desk.award('p1', 'e2');
  const response = await fetch(server.url + resultsPath(cup.id));
  expect(response.headers.get('content-disposition')).toContain(
    encodeURI('7b-Кубок-standings.csv'),
  );
  expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(
    `\ufeffRank,Name,Wins,Losses,Note\r\n1,Zoë,1,0,\r\n2,"'=1+1",0,1,\r\n`,
  );
});
