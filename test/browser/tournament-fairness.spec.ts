import { Client } from '../../src/client/client.ts';
import { startedTournament } from '../support/tournaments.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { button, headline, knock } from './steps.ts';
import {
  award,
  choose,
  expectResult,
  linkIn,
  manage,
  nextFor,
  openDesk,
  region,
} from './tournament-steps.ts';

const PATIENT = { noShowSeconds: 3600 };
const rowOf = (page, name) =>
  page.getByRole('row').filter({ has: page.getByTitle(name, { exact: true }) });

/** In a game of one pin, whoever starts wins. Returns the winner's page, and then the loser's. */
async function playOnePin(...pages) {
  for (const page of pages) await expect(headline(page)).toHaveText(/turn$/);
  const inTurn =
    (await headline(pages[0]).textContent()) === 'Your turn' ? pages : pages.toReversed();
  await inTurn[0].getByLabel('Pins to knock down').fill('0');
  await button(inTurn[0], 'Knock down').click();
  return inTurn;
}

test('a Swiss with a no-show, a latecomer and two namesakes', async ({ page, server, visitor }) => {
  const { id, organiser, desk, linkOf, home } = await openDesk(
    page,
    server,
    ['Kim', 'Kim', 'Ada', 'Ghost'],
    {
      format: 'swiss',
      noShowSeconds: 3,
    },
  );
  const [kim, ada] = [await visitor(linkOf('Kim (2)'), PHONE), await visitor(linkOf('Ada'), PHONE)];
  await expect(nextFor(kim)).toContainText(
    'Playing as Kim (2), since another entrant has your name',
  );
  await expect(page.getByText('Cards opened: 2 of 4. Not yet: Kim and Ghost.')).toBeVisible();

  await server.inNoTime(() => desk.start().then(() => desk.pause()));
  await choose(page, 'Entrants');
  await page.getByLabel('New entrant').fill('Late');
  await button(page, 'Add').dblclick();
  await expect(button(page, 'Manage Late')).toBeVisible();
  await choose(page, 'Games');
  await button(region(page, 'Playing now'), 'Award Kim v Kim (2)').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: /wins/ })).toHaveText([
    'Kim wins',
    'Kim (2) wins',
  ]);
  await expectAccessible(page);
  await button(page, 'Kim (2) wins').click();
  await expect(headline(kim)).toHaveText('You win!');
  await expect(button(ada, 'Pin 0')).toBeVisible();
  for (let view = await desk.resume(); view.pairings.length === 2; ) {
    view = await organiser.tournament(id, { after: view.revision, wait: 30 });
  }
  await desk.pause();
  await expect(region(page, 'Playing now').getByTitle(/./)).toHaveText([
    'Kim (2)',
    'Ada',
    'Kim',
    'Late',
  ]);
  await desk.award('p3', 'e2');
  await desk.award('p4', 'e1');
  await expectResult(page, 'Kim (2)', /Ada|Kim/);

  const ghost = await visitor(linkOf('Ghost'), PHONE);
  await expect(nextFor(ghost)).toContainText('You are marked absent');
  await expect(nextFor(ghost)).toContainText('you have no place');
  await expect(rowOf(ghost, 'Ghost')).toHaveText(/^–Ghost absent01$/);
  await expect(rowOf(ghost, 'Late')).toHaveText(/^4Late/);
  await expect(ghost.getByRole('list', { name: 'Tie-breaks' })).toContainText(
    'For a bye, a walkover or a missed round, the entrant’s own wins count instead',
  );
  await choose(ghost, 'Tie-breaks');
  await expect(
    ghost.getByText('Buchholz 3 = 1 (own wins, for round 1) + 2 (Kim (2))'),
  ).toBeVisible();
  await expectAccessible(ghost);
  const csv = await page.request.get(`${home.replace('/t/', '/api/v1/tournaments/')}/results.csv`);
  expect(await csv.text()).toMatch(/\n1,Kim \(2\),2,0.*\n,Ghost,0,1,+absent/s);
});

test('a correction is seen on both phones, on the projector and on the page of the game', async ({
  page,
  server,
  visitor,
}) => {
  const settings = { rules: { pins: 1 }, ...PATIENT };
  const { linkOf, home, desk } = await openDesk(page, server, ['Ada', 'Bo', 'Cy'], settings);
  const phones = [await visitor(linkOf('Ada'), PHONE), await visitor(linkOf('Bo'), PHONE)];
  const projector = await visitor(home);
  const [game] = (await desk.start()).pairings[0].matches;
  const [first, second] = await playOnePin(...phones);
  const rightly = second === phones[0] ? 'Ada' : 'Bo';
  // The next opponent was waiting, so the final has opened already.
  await expect(first.getByText('You play Cy')).toBeVisible();

  await award(page, 'Ada v Bo', rightly, 'Correct');
  const told = `The organiser corrected Ada v Bo: ${rightly} wins.`;
  for (const screen of [...phones, projector, page])
    await expect(screen.getByText(told)).toBeVisible();
  await expect(second.getByText('You play Cy')).toBeVisible();
  await expect(first.getByText('You have played your last game')).toBeVisible();
  await expectAccessible(first);
  await button(second, 'Dismiss').click();
  await expect(second.getByText(told)).toBeHidden();
  await projector.goto(`${server.url}/m/${game}`);
  await expect(headline(projector)).toHaveText(`${rightly} wins`);
  await expect(projector.getByText('The organiser corrected the result').first()).toBeVisible();

  await desk.award('p3', 'e3');
  await expect(region(page, 'Result')).toBeVisible();
  await expect(button(page, 'Correct Ada v Bo')).toHaveCount(0);
});

test('a phone that is scrolled to its board sees a correction, and how the event ended', async ({
  page,
  server,
  visitor,
}) => {
  const settings = { preset: 'classic', format: 'round-robin', ...PATIENT };
  const { linkOf, desk } = await openDesk(page, server, ['Ada', 'Bo', 'Cy'], settings);
  const liveIn = ({ pairings }) => pairings.find(({ live }) => live);
  const first = liveIn(await desk.start());
  const second = liveIn(await desk.award(first.id, first.entrants[0]));
  const last = liveIn(await desk.award(second.id, second.entrants[0]));
  const own = last.entrants.find((entrant) => first.entrants.includes(entrant));
  const phone = await visitor(linkOf({ e1: 'Ada', e2: 'Bo', e3: 'Cy' }[own]), PHONE);
  await expect(button(phone, 'Ready')).toBeVisible();
  await button(phone, 'Resign').scrollIntoViewIfNeeded();

  await desk.correct(first.id, first.entrants[1]);
  await expect(phone.getByText('The organiser corrected')).toBeInViewport({ ratio: 1 });
  await button(phone, 'Dismiss').click();
  await desk.award(last.id, own);
  await expect(button(phone, 'See the tournament')).toBeInViewport({ ratio: 1 });
});

test('a timed event ends with the bell, and runs again on the pages that are open', async ({
  page,
  server,
  visitor,
}) => {
  const settings = { format: 'timed', durationSeconds: 3, rules: { pins: 1 }, ...PATIENT };
  const { linkOf, home, desk } = await openDesk(page, server, ['Ada', 'Bo', 'Gone'], settings);
  const [ada, bo] = [await visitor(linkOf('Ada'), PHONE), await visitor(linkOf('Bo'), PHONE)];
  const projector = await visitor(home);
  await expect(region(ada, 'Scoring')).toContainText(/A win is one point.*counts for nobody/);
  await expect(projector.getByRole('timer')).toHaveText('0:03');
  await manage(page, 'Gone');
  await button(page, 'Mark absent').click();
  await expect(page.getByText('2 entrants so far')).toBeVisible();

  await expect(page.getByText('Cards opened: 2 of 2.')).toBeVisible();
  await server.inNoTime(async () => {
    await desk.start();
    await desk.award('p1', 'e1');
    await desk.pause();
  });
  const [first, second] = ['Ada', 'Bo'];
  await expect(rowOf(projector, first)).toHaveText(/^1Ada 10/);
  await expect(projector.getByText('Paused')).toBeVisible();
  const stoppedAt = await projector.getByRole('timer').textContent();

  await button(page, 'Latecomers').click();
  await button(page, 'Make a join link').click();
  const late = await visitor(await linkIn(page, 'Join link'), PHONE);
  await button(page, 'Close').click();
  await late.getByLabel('Your name').fill('ada');
  await button(late, 'Join the tournament').click();
  await expect(late.getByRole('alert')).toContainText('open your own link');
  await expect(late.getByText('press Manage beside your name')).toBeVisible();
  await expectAccessible(late);
  await button(late, 'I am someone else with that name').click();
  await expect(nextFor(late)).toContainText('Playing as ada (2)');
  await button(late, 'Step out').dblclick();
  await expect(rowOf(projector, 'ada (2)')).toContainText('stepped out');
  await button(late, 'I am back').click();
  await expect(rowOf(projector, 'ada (2)')).not.toContainText('stepped out');
  await expect(projector.getByRole('timer')).toHaveText(stoppedAt);

  await button(page, 'Resume').click();
  await expect(region(projector, 'Result')).toBeVisible({ timeout: 60_000 });
  await expectResult(projector, first, second);
  await expect(ada.getByText('The bell stopped this game').first()).toBeVisible();

  await page.getByRole('link', { name: 'Run again' }).click();
  await page.getByLabel('Name of the tournament').fill('Second cup');
  await page.getByRole('checkbox', { name: 'Bo' }).uncheck();
  await expectAccessible(page);
  await button(page, 'Create the tournament').click();
  for (const screen of [page, ada, late, projector])
    await expect(headline(screen)).toHaveText('Second cup');
  await expect(projector.getByRole('timer')).toHaveText('0:03');
  await expect(projector.getByText('Kayles · House rules · Timed')).toBeVisible();
  await expect(page.getByText('Cards opened: 2 of 3. Not yet: Gone.')).toBeVisible();
  await expect(nextFor(await visitor(linkOf('Gone')))).toContainText('You are in');
  await button(bo, 'See the tournament').click();
  await expect(bo.getByText('you are not in the new one')).toBeVisible();

  await page.goto(home);
  await expectResult(page, first, second);
  await page.getByRole('link', { name: 'Open the new tournament' }).click();
  await expect(button(page, 'Start the tournament')).toBeVisible();
});

test('the countdown stays in sight on a phone, and stands still without its server', async ({
  page,
  ownServer,
  visitor,
}) => {
  const server = await ownServer();
  const settings = { preset: 'classic', format: 'timed', durationSeconds: 600, ...PATIENT };
  const { linkOf, desk } = await openDesk(page, server, ['Ada', 'Ghost'], settings);
  const phone = await visitor('about:blank', PHONE);
  await phone.clock.install();
  await phone.goto(linkOf('Ada'));
  await desk.start();
  await expect(page.getByText('Not paired until they open their link: Ghost')).toBeVisible();
  await desk.add({ computer: 'easy' });
  await expect(button(phone, 'Ready')).toBeVisible();
  await button(phone, 'Resign').scrollIntoViewIfNeeded();
  const timer = phone.getByRole('timer', { name: 'Until the bell' });
  await expect(timer).toBeInViewport({ ratio: 1 });
  await expect(timer).toHaveText(/^9:/);

  await server.stop();
  await expect(phone.getByText('Reconnecting')).toBeVisible();
  await phone.clock.fastForward(120_000);
  await phone.clock.runFor(1000);
  await expect(timer).toHaveText(/^9:/);
});

test('a withdrawal and an award are told to those they concern, and can be taken back', async ({
  page,
  server,
  visitor,
}) => {
  const { linkOf, desk } = await openDesk(page, server, ['Ada', 'Bo', 'Cy', 'Dov'], PATIENT);
  await desk.start();
  await desk.award('p1', 'e1');
  const ada = await visitor(linkOf('Ada'), PHONE);
  await expect(nextFor(ada)).toContainText('The organiser awarded Ada v Bo to Ada.');

  await choose(page, 'Entrants');
  await (await manage(page, 'Ada')).getByText('Withdraw', { exact: true }).click();
  await button(page, 'Yes, withdraw').click();
  await expect(nextFor(ada)).toContainText('The organiser has withdrawn you');
  await manage(page, 'Ada');
  await button(page, 'Undo the withdrawal').click();
  await expect(nextFor(ada)).toContainText('Next you play the winner of Cy v Dov');

  await choose(page, 'Games');
  await button(page, 'Correct Ada v Bo').click();
  await button(page, 'Let them play it').click();
  await expect(ada.getByText('You play Bo')).toBeVisible();
  await expect(ada.getByText('The result of Ada v Bo was taken back')).toBeVisible();
});

test('a game that an award stopped has no review, since it may go on', async ({ page, server }) => {
  const client = new Client(server.url);
  const cup = await startedTournament(client, { count: 2, rules: { pins: 9 } });
  const match = await client.match(cup.matches[0]);
  await cup.players[match.first].move(match, { knock: [0] });
  await cup.desk.award('p1', 'e1');
  await page.goto(`/m/${match.id}/review`);
  await expect(headline(page)).toHaveText('This game has no review');
  await page.getByRole('link', { name: 'Go to the game' }).click();
  await expect(headline(page)).toHaveText('player0 wins');
  await expect(page.getByRole('link', { name: 'Review' })).toHaveCount(0);
});

test('the walkovers that a return takes back share one notice', async ({
  page,
  server,
  visitor,
}) => {
  const settings = { format: 'round-robin', ...PATIENT };
  const { linkOf, desk } = await openDesk(page, server, ['Ada', 'Bo', 'Cy', 'Dov'], settings);
  await desk.start();
  await desk.withdraw('e1');
  await desk.reinstate('e1');
  const [ada, bo] = [await visitor(linkOf('Ada'), PHONE), await visitor(linkOf('Bo'), PHONE)];
  await expect(ada.getByText('taken back')).toHaveText(/^3 of your results were taken back/);
  await expect(bo.getByText('taken back')).toHaveText(/^The result of (Ada v Bo|Bo v Ada)/);
});

test('the Award dialog stays while its players move, and says if they finish', async ({
  page,
  server,
  visitor,
}) => {
  const { linkOf, desk } = await openDesk(page, server, ['Ada', 'Bo'], {
    rules: { pins: 2 },
    ...PATIENT,
  });
  await desk.start();
  const players = [await visitor(linkOf('Ada')), await visitor(linkOf('Bo'))];
  await expect(headline(players[0])).toHaveText(/turn$/);
  if ((await headline(players[0]).textContent()) !== 'Your turn') players.reverse();
  const late = region(page, 'Holding things up').getByRole('link');
  const starter = await late.textContent();
  await button(region(page, 'Holding things up'), 'Award Ada v Bo').click();
  await knock(players[0], 0);
  await expect(page.locator('.desk-rows a')).not.toHaveText(starter);
  await expect(button(page, 'Ada wins')).toBeVisible();
  await knock(players[1], 1);
  await expect(page.getByRole('dialog')).toContainText(
    /This has changed meanwhile. \w+ won Ada v Bo/,
  );
  await expect(button(page, 'Ada wins')).toHaveCount(0);
});

test('the room is told of a bye, of cut rounds, and of a title that the lot decided', async ({
  page,
  server,
  visitor,
}) => {
  const trio = ['Ada', 'Bo', 'Cy'];
  const swiss = await openDesk(page, server, trio, {
    format: 'swiss',
    rounds: 5,
    joining: true,
    ...PATIENT,
  });
  await swiss.desk.start();
  const cy = await visitor(swiss.linkOf('Cy'), PHONE);
  await expect(nextFor(cy)).toContainText('You have the bye this round');
  for (const screen of [page, cy])
    await expect(screen.getByText('Cut from 5 rounds to 2')).toBeVisible();
  await expect(page.getByText('Cy has a bye in round 1, which counts as a win.')).toBeVisible();

  const { desk, linkOf } = await openDesk(page, server, trio, {
    format: 'round-robin',
    ...PATIENT,
  });
  const beats = { e1: 'e2', e2: 'e3', e3: 'e1' };
  for (const { id, entrants } of (await desk.start()).pairings) {
    await desk.award(
      id,
      entrants.find((one) => entrants.includes(beats[one])),
    );
  }
  await cy.goto(linkOf('Cy'));
  for (const screen of [page, cy])
    await expect(region(screen, 'Result')).toContainText('the lot decided the title');
});

test('a result reaches an entrant’s page as a small change, with no request', async ({
  page,
  server,
  visitor,
}) => {
  const names = Array.from({ length: 64 }, (_, index) => `Pupil number ${index + 1}`);
  const { desk, linkOf } = await openDesk(page, server, names, {
    format: 'round-robin',
    pace: 'manual',
  });
  await page.close();
  const { pairings } = await desk.start();
  const { id, entrants } = pairings[5];
  const phone = await visitor('about:blank', PHONE);
  let [bytes, requests] = [0, 0];
  phone.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      bytes += Buffer.byteLength(payload);
    }),
  );
  phone.on('request', (request) => {
    if (request.url().includes('/api/v1/tournaments')) requests++;
  });
  await phone.goto(linkOf(names[0]));
  await expect(nextFor(phone)).toBeVisible();
  const atFirst = bytes;
  await desk.award(id, entrants[1]);
  await expect(phone.getByRole('row').nth(1)).toContainText(names[entrants[1].slice(1) - 1]);
  expect(bytes - atFirst).toBeLessThan(5000);
  expect(requests).toBe(0);
});
