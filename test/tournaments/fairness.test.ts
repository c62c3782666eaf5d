import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { resultsPath } from '../../src/client/tournament-desk.ts';
import { Delays } from '../../src/server/store/delays.ts';
import { delaysOfBell } from '../../src/tournament/bell.ts';
import { DeskView, Tournament } from '../../src/wire/tournament-answers.ts';
import { openLive } from '../support/live.ts';
import { Rehearsal } from '../support/rehearsal.ts';
import { startTestServer } from '../support/server.ts';
import { newTournament, refusalOf, startedTournament } from '../support/tournaments.ts';

let server = null;
let client = null;
beforeAll(async () => {
  server = await startTestServer();
  client = server.client;
});
afterAll(() => server.close());

/** The opponent of `entrant` resigns their live game. */
async function win(cup, entrant) {
  const { live, entrants } = (await cup.view()).pairings.find(
    (pairing) => pairing.live && pairing.entrants.includes(entrant),
  );
  const loser = entrants.find((id) => id !== entrant);
  await cup.players[loser.slice(1) - 1].resign(live);
  return live;
}

const csvOf = async ({ id }, table) =>
  (await fetch(server.url + resultsPath(id, { table }))).text();

describe('namesakes', () => {
  test('have labels on their cards, in their games and in the results', async () => {
    const cup = await startedTournament(client, { entrants: [{ name: 'Kim' }, { name: 'Kim' }] });
    expect(cup.entrants).toMatchObject([{ label: 'Kim' }, { name: 'Kim', label: 'Kim (2)' }]);
    const { players } = await client.match(await win(cup, 'e2'));
    expect(players).toEqual([{ name: 'Kim' }, { name: 'Kim (2)' }]);
    expect(await csvOf(cup)).toContain('1,Kim (2),1,0,\r\n2,Kim,0,1,');
    expect(await csvOf(cup, 'pairings')).toContain('Kim,Kim (2),0,1,Kim (2),played');
  });

  test('may join, and are refused only if they ask to be', async () => {
    const cup = await newTournament(client, { joining: true, entrants: [{ name: 'Kim' }] });
    const join = (more) =>
      client.joinTournament(cup.id, { invite: cup.invite, name: 'kim', ...more });
    expect(await refusalOf(join({ unique: true }))).toBe('409 name-taken');
    expect(await join()).toMatchObject({ entrant: 'e2', label: 'kim (2)' });
  });
});

test('the desk sees who has opened their card, and nobody is woken for it', async () => {
  const cup = await newTournament(client, { count: 3 });
  await cup.players[0].tournament(cup.id);
  await cup.players[2].turns();
  expect(DeskView.parse(await cup.desk.view()).checkedIn).toEqual(['e1', 'e3']);
  expect((await cup.view()).revision).toBe(0);
  await cup.desk.markAbsent('e2');
  expect((await cup.desk.start()).pairings).toMatchObject([{ entrants: ['e1', 'e3'] }]);
});

test('a request to add that is sent twice adds one entrant', async () => {
  const cup = await newTournament(client, { count: 2 });
  const add = () => cup.desk.add({ name: 'Kim', key: 'tap' });
  const [one, two] = await Promise.all([add(), add()]);
  expect(two).toEqual(one);
  expect((await cup.view()).entrants).toHaveLength(3);
});

test('the largest field with the longest names is taken, however they are written', async () => {
  const entrants = Array.from({ length: 4096 }, () => ({ name: 'Я'.repeat(80) }));
  const body = JSON.stringify({ name: 'Cup', preset: 'kayles', entrants }).replaceAll(
    'Я',
    '\\u042f',
  );
  const { status, body: cup } = await server.request('POST', '/tournaments', { body });
  expect([status, cup.entrants.at(-1).label.slice(-7)]).toEqual([201, ' (4096)']);
});

describe('absence', () => {
  test('a program that starts late is back as soon as it asks for its turns', async () => {
    const entrants = [{ name: 'Late' }, { computer: 'easy' }];
    const request = { format: 'timed', durationSeconds: 600, noShowSeconds: 0.5, entrants };
    const cup = await startedTournament(client, { ...request, rules: { pins: 9 } });
    await expect.poll(async () => (await cup.view()).entrants[0].out).toBe('absent');
    expect((await cup.players[0].turns({ wait: 20 })).turns).toHaveLength(1);
  });
});

describe('a ruling', () => {
  test('reaches the page of the game, and calls off one in which nobody has moved', async () => {
    const cup = await startedTournament(client, { count: 3, rules: { pins: 5 } });
    const semi = await win(cup, 'e1');
    const final = (await cup.view()).pairings[2].live;
    const page = await openLive(server.url);
    page.watch(semi, cup.entrants[0].token);
    await expect.poll(page.latest).toBeDefined();

    const { pairings } = await cup.desk.correct('p1', 'e2');
    expect(pairings[2]).toMatchObject({ entrants: ['e3', 'e2'], matches: [pairings[2].live] });
    await expect
      .poll(() => page.latest().tournament.ruling)
      .toEqual({ kind: 'corrected', winner: 1 });
    page.socket.close();
    expect(await client.match(final)).toMatchObject({
      status: { state: 'over', winner: null },
      tournament: { ruling: { kind: 'called-off' } },
    });
    expect(await csvOf(cup, 'pairings')).toContain(',,,player1,awarded,corrected');

    const match = await client.match(pairings[2].live);
    await cup.players[[2, 1][match.first]].move(match, { knock: [0] });
    expect(await refusalOf(cup.desk.correct('p1', 'e1'))).toBe('409 result-final');
  });

  test('that corrects an award changes who won the game', async () => {
    const cup = await startedTournament(client, { count: 2 });
    await cup.desk.award('p1', 'e1');
    await cup.desk.correct('p1', 'e2');
    expect((await client.match(cup.matches[0])).status).toMatchObject({ winner: 1 });
  });

  test.each([
    ['an award', (desk) => desk.award('p1', 'e1'), (desk) => desk.replay('p1')],
    ['a withdrawal', (desk) => desk.withdraw('e2'), (desk) => desk.reinstate('e2')],
  ])('that undoes %s lets the game go on from where it stood', async (_, rule, undo) => {
    const cup = await startedTournament(client, { preset: 'quick', count: 3, secondsPerMove: 60 });
    const [id] = cup.matches;
    for (const seat of [0, 1]) await cup.players[seat].move({ id }, { place: 'random' });
    for (const cell of ['A1', 'B1']) {
      const [seat] = (await client.match(id)).status.toMove;
      const { view, status } = await cup.players[seat].move({ id }, { fire: [cell] });
      await rule(cup.desk);
      const stopped = await cup.players[seat].match(id);
      expect(stopped.status).toMatchObject({ state: 'over', reason: 'awarded' });
      expect(stopped.view.boards[1 - seat].ships).toBeNull();
      expect(stopped.tournament.mayGoOn).toBe(true);
      expect((await undo(cup.desk)).pairings[0]).toMatchObject({ live: id, matches: [id] });
      const resumed = await cup.players[seat].match(id);
      expect(resumed).toMatchObject({ view, status, clock: { running: true } });
      expect(resumed.tournament.ruling ?? resumed.tournament.mayGoOn).toBeUndefined();
    }
    await win(cup, 'e2');
    expect((await cup.view()).pairings[0]).toMatchObject({ outcome: 'played', winner: 'e2' });
  });

  test('that withdraws the wrong entrant can be undone', async () => {
    const cup = await startedTournament(client, { count: 2 });
    await cup.desk.withdraw('e1');
    const { tournament } = await client.match(cup.matches[0]);
    expect(tournament.ruling).toEqual({ kind: 'withdrawn', winner: 1 });
    expect((await cup.desk.view()).reinstatable).toEqual(['e1']);
    await cup.desk.reinstate('e1');
    await win(cup, 'e1');
    expect(await cup.ended()).toMatchObject({ winner: 'e1', runnerUp: 'e2' });
  });
});

describe('a timed event', () => {
  const timed = { format: 'timed', durationSeconds: 600 };

  test('pairs those whose page is open or whose program asks, and waits for nobody else', async () => {
    const cup = await newTournament(client, { ...timed, count: 4 });
    const pages = await Promise.all(
      [0, 1, 1].map(async (index) => {
        const page = await openLive(server.url);
        page.watch(cup.id, cup.entrants[index].token, 'tournament');
        await expect.poll(page.latest).toBeDefined();
        return page;
      }),
    );
    const away = async () => (await cup.desk.view()).away;
    await expect.poll(away).toEqual(['e3', 'e4']);
    for (const page of pages.slice(0, 2)) page.socket.close();
    await expect.poll(away).toEqual(['e1', 'e3', 'e4']);
    expect((await cup.desk.start()).pairings).toEqual([]);
    await cup.players[3].turns();
    await expect.poll(cup.view).toMatchObject({ pairings: [{ entrants: ['e2', 'e4'] }] });
    pages[2].socket.close();
  });

  test('keeps computers apart while a person may still play', async () => {
    const entrants = [{ computer: 'easy' }, { computer: 'easy' }];
    for (const people of [{ count: 1 }, { joining: true }]) {
      const cup = await newTournament(client, { ...timed, entrants, ...people });
      expect((await cup.desk.start()).pairings).toEqual([]);
    }
  });

  test('gains no time from hundreds of short delays', () => {
    const delays = new Delays();
    for (let from = 0; from < 300_000; from += 1000) delays.add([{ from, to: from + 300 }]);
    const { tournament } = new Rehearsal(2, timed);
    expect(delaysOfBell(tournament, { now: 300_000, delays: delays.list() })).toEqual([]);
  });

  test('takes latecomers by the link, and lets people step out and come back', async () => {
    const cup = await startedTournament(client, { ...timed, count: 2, joining: true });
    const { token } = await client.joinTournament(cup.id, { invite: cup.invite, name: 'Late' });
    await cup.players[1].stepOut(cup.id);
    await win(cup, 'e1');
    const seen = await client.as(token).tournament(cup.id);
    expect(Tournament.parse(seen)).toEqual(seen);
    expect(seen.you).toMatchObject({ next: { step: 'play', opponent: 'e1' }, canStepOut: true });
    expect(await cup.players[1].turns()).toEqual({ turns: [], done: false });
    expect((await cup.players[1].comeBack(cup.id)).you.next).toEqual({ step: 'round' });
    expect(await refusalOf(client.as(cup.organiserToken).stepOut(cup.id))).toBe('403 wrong-token');
  });

  test.each([
    { format: 'timed' },
    { ...timed, durationSeconds: 0 },
    { ...timed, bestOf: 3 },
    { ...timed, pace: 'manual' },
    { durationSeconds: 600 },
  ])('is refused with %j', async (request) => {
    const made = newTournament(client, { count: 2, ...request });
    expect(await refusalOf(made)).toBe('422 invalid-setting');
  });
});

describe('running again', () => {
  async function finished(request) {
    const cup = await startedTournament(client, request);
    expect(await refusalOf(cup.desk.runAgain())).toBe('409 tournament-not-over');
    await win(cup, 'e1');
    await win(cup, 'e1');
    return cup;
  }

  test('keeps the settings, the links and the open pages, and is done once', async () => {
    const cup = await finished({ count: 3, secondsPerMove: 30 });
    const page = await openLive(server.url);
    page.watch(cup.id, cup.entrants[1].token, 'tournament');
    await expect.poll(page.latest).toBeDefined();
    const [next, same] = await Promise.all([cup.desk.runAgain(), cup.desk.runAgain()]);
    expect(same).toEqual(next);
    expect(next).toMatchObject({ organiserToken: cup.organiserToken, entrants: cup.entrants });
    await expect
      .poll(page.latest)
      .toMatchObject({ successor: next.id, you: { carriedOver: true } });
    page.socket.close();
    expect(await cup.players[1].tournament(next.id)).toMatchObject({
      previous: cup.id,
      state: 'open',
      rules: { pins: 1 },
      secondsPerMove: 30,
      you: { entrant: 'e2' },
    });
    expect((await cup.players[1].turns()).done).toBe(false);
    expect(await refusalOf(cup.players[0].desk(cup.id).runAgain())).toBe('403 wrong-token');
  });

  test('takes changes, and gives nobody the link of someone who was dropped', async () => {
    const cup = await finished({ count: 3, brokenRows: true, joining: true });
    const twice = { entrants: [{ entrant: 'e1' }, { entrant: 'e1' }] };
    expect(await refusalOf(cup.desk.runAgain(twice))).toBe('422 invalid-setting');
    const next = await cup.desk.runAgain({
      preset: 'quick',
      format: 'timed',
      durationSeconds: 60,
      entrants: [{ name: 'New' }, { entrant: 'e3', name: 'Renamed' }],
    });
    expect(next.entrants[1]).toMatchObject({ label: 'Renamed', token: cup.entrants[2].token });
    expect(next.invite).not.toBe(cup.invite);
    expect(await refusalOf(cup.players[0].tournament(next.id))).toBe('403 wrong-token');
    expect((await cup.players[0].tournament(cup.id)).you.carriedOver).toBeUndefined();
  });
});
