// The app's main pages, each in a state with much to say. It is reached without reading a word, so
// that it can be walked in any language.
import { execFileSync } from 'node:child_process';
import { Client } from '../../src/client/client.ts';
import { newClass } from '../support/classes.ts';
import { CLI } from '../support/process.ts';
import { expect } from './fixtures.ts';
import { SMALL, SMALL_FLEET } from './steps.ts';

export const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Eve'];

const named = (count) => NAMES.slice(0, count).map((name) => ({ name }));

const PLACING = {
  place: [
    ['A1', 'C1'],
    ['A3', 'B3'],
  ],
};

/** A match after these moves, which the seats make in turn. */
async function matchAfter(client, setup, moves) {
  const { id, seats } = await client.createMatch({ players: named(2), first: 0, ...setup });
  for (const [index, move] of moves.entries()) {
    const player = client.as(seats[index % 2].token);
    await player.move(await player.match(id), move);
  }
  const keys = new URLSearchParams({ token: seats[0].token });
  if (seats[1].invite) keys.set('invite', seats[1].invite);
  return { seat: `/m/${id}#${keys}`, review: `/m/${id}/review` };
}

async function eventOf(client, settings, { started }) {
  const { id, organiserToken, entrants } = await client.createTournament({
    name: 'Regatta',
    preset: 'kayles',
    entrants: named(5),
    ...settings,
  });
  if (started) await client.as(organiserToken).desk(id).start();
  return {
    home: `/t/${id}`,
    desk: `/t/${id}#token=${organiserToken}`,
    entrant: `/t/${id}#token=${entrants.at(-1).token}`,
  };
}

/** A class with one event behind it, and a task with a hand-in. */
async function classOn(url) {
  const group = await newClass([url], NAMES);
  const tokens = await Promise.all(group.members.slice(0, 2).map(({ id }) => group.signIn(id)));
  await group.startEvent({ name: 'Regatta', preset: 'kayles', format: 'round-robin' });
  await group.playOut(tokens);
  const task = await group.teach('POST', '/tasks', { name: 'Regatta', deadline: 0 });
  const bot = { language: 'python', source: 'pass' };
  await group.must('POST', `/classes/${group.id}/tasks/${task.id}/hand-ins`, tokens[0], bot);
  return { ...group, home: `/c/${group.id}`, task: task.id };
}

/** Each stop's name, its address, and an element that shows that it has loaded. */
export async function tourOf({ url, database }) {
  const client = new Client(url);
  const small = { preset: 'classic', rules: SMALL, rewind: true };
  const misses = ['E1', 'E2', 'E3', 'E4'];
  const shots = SMALL_FLEET.flatMap((cell, turn) => [cell, misses[turn] ?? []]).flat();
  const battle = [PLACING, PLACING, ...shots.map((cell) => ({ fire: [cell] }))];
  const pins = { preset: 'kayles', rules: { pins: 5 } };
  const knocks = [[0], [2], [1], [3, 4]].map((knock) => ({ knock }));

  const invited = await matchAfter(
    client,
    { ...small, rewind: false, players: [...named(1), { invite: true }] },
    [],
  );
  const placing = await matchAfter(client, small, []);
  const playing = await matchAfter(client, small, battle.slice(0, 8));
  const won = await matchAfter(client, small, battle);
  const kayles = await matchAfter(client, pins, knocks.slice(0, 2));
  const lost = await matchAfter(client, pins, knocks);
  const lobby = await eventOf(client, { format: 'round-robin' }, { started: false });
  const swiss = await eventOf(client, { format: 'swiss' }, { started: true });
  const knockout = await eventOf(client, { format: 'double-elimination' }, { started: true });
  await fetch(`${url}/rooms/7/move/3`, { method: 'POST' });
  const group = await classOn(url);
  const host = [CLI, 'host', '--database', database, '--public-url', url];

  const stops = [
    ['new game', '/new', 'form'],
    ['invitation', invited.seat, '.match'],
    ['placing', placing.seat, '[data-cell]'],
    ['battle', playing.seat, '[data-cell]'],
    ['won', won.seat, '[data-cell]'],
    ['review', won.review, '[data-cell]'],
    ['kayles', kayles.seat, '.pin'],
    ['kayles review', lost.review, '.pin'],
    ['parallax', '/parallax', '[data-cell]'],
    ['games', '/games', 'main li'],
    ['write a bot', '/write-a-bot', 'code'],
    ['new tournament', '/t/new', 'form'],
    ['projector', knockout.home, 'main bdi'],
    ['lobby', lobby.desk, 'main bdi'],
    ['cards', `${lobby.home}/cards`, 'main svg'],
    ['entrant', swiss.entrant, 'main h2'],
    ['desk', swiss.desk, 'main bdi'],
    ['workshop', '/workshop', '.cm-line'],
    ['puzzles', '/puzzles', 'main h2'],
    ['puzzle', '/puzzles/sure-hit', '[data-cell]'],
    ['lesson', '/lessons/chequerboard', '[data-cell]'],
    ['new class', '/c/new', 'form'],
    ['teacher', `${group.home}#token=${group.teacherToken}`, 'main bdi'],
    ['class projector', `${group.home}/projector`, 'main bdi'],
    ['gradebook', `${group.home}/gradebook`, 'main table'],
    ['task', `${group.home}/tasks/${group.task}`, 'main li, main table'],
    ['room', '/rooms/7', 'main li'],
    ['host', String(execFileSync(process.execPath, host, { stdio: 'pipe' })).trim(), 'main li'],
    ['home', '/', 'main li'],
    ['no page', '/nowhere', 'h1'],
    ['join', `/join#code=${group.code}`, 'main button bdi'],
  ];
  return stops.map(([name, address, loaded]) => [name, new URL(address, url).href, loaded]);
}

/** Calls `look` at each stop, with whatever can be unfolded unfolded. */
export async function walk(page, stops, look) {
  for (const [name, address, loaded] of stops) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(page.locator(loaded).filter({ visible: true }).first(), name).toBeVisible();
    await page.evaluate(() => {
      for (const details of document.querySelectorAll('details')) details.open = true;
      return document.fonts.ready;
    });
    await look(name);
  }
  // The last stop goes on to a PIN, and to the member's own page.
  await page.getByRole('button', { name: NAMES[0] }).click();
  await expect(page.getByRole('button', { name: /^1 / })).toBeVisible();
  await look('pin');
  await page.keyboard.type('1234');
  await expect(page.locator('main table').first()).toBeVisible();
  await look('member');
}
