import { Client } from '../../src/client/client.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { button, cell, dragByFinger, headline, target } from './steps.ts';

const HOST = 'classroom.test';
/** Twelve layouts: four cover the centre, three each edge and two each corner. */
const TINY = { rows: 3, columns: 3, fleet: [{ size: 2 }] };
const PLACE = { place: [['B2', 'C2']] };
const PEOPLE = [{ name: 'Ada' }, { name: 'Bo' }];
const WITH_COMPUTER = [{ name: 'Ada' }, { computer: 'easy' }];

/** Makes a match, and plays each `[seat, move]` in it through the API. */
async function played(server, setup, moves = []) {
  const client = new Client(server.url);
  const { id, seats } = await client.createMatch({ players: PEOPLE, first: 0, ...setup });
  for (const [seat, move] of moves) {
    const player = client.as(seats[seat].token);
    await (move === 'resign' ? player.resign(id) : player.move(await player.match(id), move));
  }
  const { token } = seats[0];
  return {
    id,
    owner: client.as(token),
    seat: `/m/${id}#token=${token}`,
    review: `/m/${id}/review`,
  };
}

/** It has no `:has()`, and drops every rule that uses it. */
const dropWhatFirefox115Ignores = (page) =>
  page.evaluate(() => {
    for (const sheet of document.styleSheets) {
      for (const [index, rule] of [...sheet.cssRules].entries().toArray().reverse()) {
        if (rule.selectorText?.includes(':has(')) sheet.deleteRule(index);
      }
    }
  });

const placed = [0, 1].map((seat) => [seat, PLACE]);
const inTurn = (moves) => moves.map((move, index) => [index % 2, move]);
const status = (page) => page.locator('main').getByRole('status');

test('a hint shows the chances over plain HTTP, and follows the game', async ({ page, server }) => {
  const { seat } = await played(server, { preset: 'solo', rules: TINY }, [[1, PLACE]]);
  await page.goto(server.url.replace('127.0.0.1', HOST) + seat);
  await expect(button(page, 'Hint')).toBeVisible();
  expect(page.workers()).toHaveLength(0);
  await button(page, 'Hint').click();
  await expect(status(page)).toHaveText('Likeliest: B2 (33%), B1 (25%), A2 (25%).');
  expect(page.workers()).toHaveLength(1);
  await dropWhatFirefox115Ignores(page);
  await expect(target(page).locator('.sea')).toHaveCSS('background-image', 'none');
  await expect(cell(page, 'B2')).toHaveAccessibleName('B2, 33%, likeliest');
  await expect(page.getByRole('list', { name: 'Legend of the heat map' })).toContainText('33%');
  await expectAccessible(page, { dark: true });

  await cell(target(page), 'A1').click();
  await expect(cell(page, 'B2')).toHaveAccessibleName('B2, 40%, likeliest');
  await button(page, 'Hint').click();
  await expect(cell(page, 'B2')).toHaveAccessibleName('B2');
});

test('a hint stays on after a reload, and the crosshair shows on it in the dark', async ({
  page,
  server,
}) => {
  const { seat } = await played(server, { preset: 'solo', rules: { ...TINY, shots: 2 } }, [
    [1, PLACE],
  ]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(seat);
  await button(page, 'Hint').click();
  await page.reload();
  await expect(status(page)).toContainText('Likeliest: B2 (33%)');
  await cell(target(page), 'B1').click();
  const lightness = (shape) =>
    page.locator(shape).evaluate((path) => {
      const [red, green, blue] = getComputedStyle(path).stroke.match(/[\d.]+/g);
      return (
        0.05 +
        0.2126 * (red / 255) ** 2.2 +
        0.7152 * (green / 255) ** 2.2 +
        0.0722 * (blue / 255) ** 2.2
      );
    });
  expect((await lightness('.crosshair')) / (await lightness('.halo'))).toBeGreaterThan(3);
  await button(page, 'Hint').click();
  await page.reload();
  await expect(button(page, 'Hint')).toHaveAttribute('aria-pressed', 'false');
});

test('a hint says when it is an estimate', async ({ page, server }) => {
  const { seat } = await played(server, { preset: 'russian', rules: { solo: true } }, [
    [1, { place: 'random' }],
  ]);
  await page.goto(seat);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Likeliest, by estimate');
  await expect(cell(page, 'A1')).toHaveAccessibleName(/^A1, about \d+%/);
});

test('a Kayles hint names the winning moves, or says there is none', async ({ page, server }) => {
  const setup = { preset: 'kayles', players: WITH_COMPUTER };
  await page.goto((await played(server, { ...setup, rules: { pins: 4 } })).seat);
  await button(page, 'Hint').click();
  await expect(status(page)).toHaveText('To win, knock down pins 1 and 2.');
  await expect(button(page, 'Pin 1, wins with pin 2')).toBeVisible();
  await button(page, 'Pin 0').click();
  await expectAccessible(page);

  await page.goto((await played(server, { ...setup, rules: { pins: 3, down: [1] } })).seat);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('No move wins');
});

test('a hint whose worker cannot be fetched can be asked for again', async ({ page, server }) => {
  const setup = { preset: 'kayles', rules: { pins: 5 }, players: WITH_COMPUTER };
  await page.route(/\/worker-[\w-]{8}\.js/, (route) => route.abort(), { times: 1 });
  await page.goto((await played(server, setup)).seat);
  await button(page, 'Hint').click();
  await button(page, 'Try again').click();
  await expect(status(page)).toHaveText('To win, knock down pin 2.');
});

test('there is no hint against a person, nor a review before the end', async ({ page, server }) => {
  const { seat, review } = await played(server, { preset: 'kayles' });
  await page.goto(seat);
  await expect(headline(page)).toHaveText('Your turn');
  await expect(button(page, 'Hint')).toHaveCount(0);
  await page.goto(review);
  await expect(headline(page)).toHaveText('This game is not over');
  await page.goto('/m/nothing/review');
  await expect(headline(page)).toHaveText('No such game');
});

test('there is no hint in a tournament, even against the computer', async ({ page, server }) => {
  const client = new Client(server.url);
  const { id, organiserToken, entrants } = await client.createTournament({
    name: 'Cup',
    preset: 'kayles',
    entrants: WITH_COMPUTER,
  });
  await client.as(organiserToken).desk(id).start();
  const { token } = entrants[0];
  const { turns } = await client.as(token).turns({ wait: 30 });
  await page.goto(`/m/${turns[0].id}#token=${token}`);
  await expect(headline(page)).toHaveText('Your turn');
  await expect(button(page, 'Hint')).toHaveCount(0);
});

test('a review steps through either seat’s shots, and weighs the luck', async ({
  page,
  server,
}) => {
  const shots = inTurn(['A1', 'A3', 'B2', 'C3', 'C2'].map((fire) => ({ fire })));
  const { seat } = await played(server, { preset: 'classic', rules: TINY }, [...placed, ...shots]);
  await page.goto(seat);
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('heading', { name: 'Lucky', exact: true })).toBeVisible();
  await expect(page.getByText('You scored 2 hits in 3 shots')).toContainText('added 1.2 hits');
  await expect(page.getByRole('img', { name: /ending at 2 against 0\.8$/ })).toBeVisible();
  await expect(status(page)).toContainText('Chance 17%. The likeliest cell was B2, at 33%.');

  await page.keyboard.press('ArrowRight');
  await expect(status(page)).toContainText('Chance 40%: no cell was likelier.');
  await button(page, 'Next shot').click();
  await expect(status(page)).toContainText('C2, sunk');
  await page.getByRole('button', { name: 'Shot 1: A1, miss, chance 17%.' }).click();
  await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Shot 2: B2, hit, chance 40%. It cost nothing.')).toBeFocused();
  await page.getByLabel('Show the ships').check();
  await expect(cell(page, 'C2')).toHaveAccessibleName('C2, 2-ship, 30%');
  await expect(cell(page, 'C2').getByText('30')).toBeVisible();
  await expect(page.locator('.sea .hull')).toHaveCSS('fill', 'none');
  await dropWhatFirefox115Ignores(page);
  await expect(page.locator('.choice', { hasText: 'Ada' })).not.toHaveCSS(
    'background-color',
    'rgba(0, 0, 0, 0)',
  );

  await page.getByRole('radio', { name: 'Bo' }).check();
  await expect(page.getByText('Bo scored 0 hits in 2 shots')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Bo scored 0 hits in 2 shots')).toBeVisible();
});

test('the hint’s cells are the best volley in any order', async ({ page, server }) => {
  const setup = {
    preset: 'solo',
    rules: { rows: 5, columns: 5, fleet: [{ size: 4 }, { size: 3 }], shots: 3 },
  };
  const { seat, review, id, owner } = await played(server, setup, [[1, { place: 'random' }]]);
  await page.goto(seat);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Likeliest');
  const hinted = (await status(page).textContent()).match(/[A-E]\d/g);
  await owner.move(await owner.match(id), { fire: hinted.toReversed() });
  await owner.resign(id);
  await page.goto(review);
  await expect(page.getByText('These rules fire several shots at once.')).toBeVisible();
  await expect(status(page)).toContainText('one of the 3 likeliest cells');
});

test('a shared review stays as it was when its owner plays on', async ({ page, server }) => {
  const shots = ['A1', 'B2', 'C2'].map((fire) => [0, { fire }]);
  const setup = { preset: 'solo', rules: TINY, rewind: true };
  const { review, id, owner } = await played(server, setup, [[1, PLACE], ...shots]);
  await page.goto(review);
  await expect(page).toHaveURL(/revision=/);
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link to the review', { exact: true }).inputValue();
  expect(link).toBe(page.url());

  await owner.move(await owner.rewind(await owner.match(id), 2), { fire: 'A3' });
  await expect(page.getByText('Ada scored 2 hits in 3 shots')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Ada scored 2 hits in 3 shots')).toBeVisible();
  await page.goto(link.replace(/\d+$/, '2'));
  await expect(
    page.getByText('The game had not ended at the point that this link names.'),
  ).toBeVisible();
});

test('a Kayles review says who won, and who resigned a winning position', async ({
  page,
  server,
}) => {
  const knocks = inTurn([{ knock: [2] }, { knock: [0] }, 'resign']);
  await page.goto((await played(server, { preset: 'kayles', rules: { pins: 5 } }, knocks)).review);
  await expect(page.getByText('Ada resigned. Bo won.')).toBeVisible();
  await expect(page.getByText('Ada stood to win, but resigned.')).toBeVisible();

  const misere = { preset: 'kayles', rules: { pins: 2, lastPin: 'loses' } };
  await page.goto((await played(server, misere, inTurn([{ knock: [0] }, { knock: [1] }]))).review);
  await expect(page.getByText(/Bo .* and lost\./)).toBeVisible();
  await expect(page.getByText('Ada never let a winning position slip.')).toBeVisible();
});

test('a review with two long names fits a phone', async ({ page, server }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const players = ['W', 'M'].map((letter) => ({ name: letter.repeat(40) }));
  for (const [setup, moves] of [
    [{ preset: 'classic', rules: TINY }, [...placed, [0, { fire: 'A1' }]]],
    [{ preset: 'kayles' }, [[0, { knock: [0] }]]],
  ]) {
    await page.goto(
      (await played(server, { ...setup, players }, [...moves, [1, 'resign']])).review,
    );
    await expect(page.getByRole('list', { name: /^(Shots|Moves)$/ })).toBeVisible();
    await expectAccessible(page);
  }
});

test.describe('a spectator with a phone', () => {
  test.use(PHONE);

  test('sees a volley judged by what was known before it', async ({ page, server }) => {
    const setup = { preset: 'solo', rules: { ...TINY, shots: 2 } };
    const { review } = await played(server, setup, [
      [1, PLACE],
      [0, { fire: ['B2', 'C2'] }],
    ]);
    await page.goto(review);
    await expect(page.getByText('Ada scored 2 hits in 2 shots')).toBeVisible();
    await expect(status(page)).toContainText('Volley 1 of 1: B2, C2.');
    await expect(page.getByRole('list', { name: 'Shots' }).getByText(/Volley/)).toHaveText(
      'Volley 1',
    );
    await button(page, 'Last shot').tap();
    await expect(status(page)).toContainText('Chance 25%: one of the 2 likeliest cells.');
  });

  test('swipes along the chart, taps at once, and scrolls over it', async ({ page, server }) => {
    const shots = ['A1', 'A3', 'B2', 'C2'].map((fire) => [0, { fire }]);
    const { review } = await played(server, { preset: 'solo', rules: TINY }, [
      [1, PLACE],
      ...shots,
    ]);
    await page.goto(review);
    const chart = page.getByRole('img', { name: /^Hits against/ });
    await chart.scrollIntoViewIfNeeded();
    await dragByFinger(page, chart.getByText('Shot'), chart.getByText('3'));
    await button(page, 'Next shot').tap();
    await expect(status(page)).toContainText('C2, sunk');

    await chart.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const scrolled = () => page.evaluate(() => scrollY);
    const before = await scrolled();
    await dragByFinger(page, chart.getByText('2').first(), chart.getByText('Shot'));
    await expect.poll(scrolled).toBeLessThan(before);
  });

  test('is told that open boards leave nothing to luck', async ({ page, server }) => {
    const { review } = await played(server, { preset: 'parallax', rules: TINY }, [
      [0, { place: [['A1', 'B1']] }],
      [1, PLACE],
      [0, { fire: 'B2' }],
    ]);
    await page.goto(review);
    await expect(page.getByRole('heading', { name: 'No luck involved' })).toBeVisible();
  });

  test('is told when a game ended before it began', async ({ page, server }) => {
    for (const preset of ['classic', 'kayles']) {
      await page.goto((await played(server, { preset }, [[0, 'resign']])).review);
      await expect(
        page.getByRole('heading', { name: /^No (shots|moves) to review/ }),
      ).toBeVisible();
    }
  });

  test('lands on the Kayles move that threw the win away', async ({ page, server }) => {
    const knocks = inTurn([[2], [0], [1], [3, 4]].map((knock) => ({ knock })));
    const { review } = await played(server, { preset: 'kayles', rules: { pins: 5 } }, knocks);
    await page.goto(review);
    await expect(page.getByText('Ada threw the win away at move 3')).toBeVisible();
    await expect(status(page)).toContainText('Knocking down pin 3 or pin 4 would have won.');
    await expect(button(page, 'Pin 3, wins alone')).toBeVisible();
    await button(page, 'First move').tap();
    await expect(status(page)).toContainText('It was the only winning move.');
  });
});
