import { readCatalogue } from '../../scripts/messages/catalogues.js';
import { compileSection } from '../../scripts/messages/compile.js';
import { speakerOf, splitId } from '../../src/messages/speaker.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { announced, button, cell, headline, newGamePath, TINY, target } from './steps.ts';
import { choose, region } from './tournament-steps.ts';

/** Words a message as the page should. */
function wordsOf(tag) {
  const catalogue = readCatalogue(tag);
  const find = (id) => {
    const [section, name] = splitId(id);
    return compileSection(tag, { [name]: catalogue[section][name] })[name];
  };
  return speakerOf(() => tag, find).t;
}

async function leftOf(element) {
  await expect(element).toBeVisible();
  return (await element.boundingBox()).x;
}

const READERS = [
  { locale: 'ru-RU', tag: 'ru', dir: 'ltr', names: ['Аня', 'Борис'], typed: 'б1', shown: 'Б1' },
  { locale: 'ar-EG', tag: 'ar', dir: 'rtl', names: ['ليلى', 'Bo'], typed: 'ب١', shown: 'ب1' },
];

for (const { locale, tag, dir, names, typed, shown } of READERS) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, ...PHONE });

    test('a game is played to its end, with the board’s own letters', async ({ page }) => {
      const t = wordsOf(tag);
      await page.goto(`${newGamePath({ rules: { ...TINY, again: 'on-hit' } })}&first=0`);
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
      await expect(page.locator('html')).toHaveAttribute('dir', dir);
      await page.getByLabel(t('shell.yourNameLabel')).fill(names[0]);
      await button(page, t('start.startButton')).click();
      await expect(headline(page)).toHaveText(t('headline.placeFleet'));
      await cell(target(page), 'A1').click();
      await button(page, t('placing.readyButton')).click();

      await expect(headline(page)).toHaveText(t('headline.yourTurn'));
      const [first, second] = ['A1', 'B1'].map((name) => cell(target(page), name));
      expect(await leftOf(first)).toBeLessThan(await leftOf(second));
      await expectAccessible(page);
      const field = page.getByLabel(t('board.cellToFireAt'));
      await field.fill(typed);
      await field.press('Enter');
      await expect(announced(page).filter({ hasText: shown }).first()).toBeAttached();

      const review = page.getByRole('link', { name: t('match.reviewButton') });
      const yourTurn = headline(page).filter({ hasText: t('headline.yourTurn') });
      for (const name of ['A1', 'C1', 'B2', 'A2', 'C2']) {
        await expect(review.or(yourTurn)).toBeVisible();
        if (await review.isVisible()) break;
        const before = await announced(page).count();
        await cell(target(page), name).click();
        await expect(announced(page)).not.toHaveCount(before);
      }
      await expect(review).toBeVisible();
      expect((await announced(page).allTextContents()).join(' ')).not.toMatch(/[A-Za-z]/);

      const id = new URL(page.url()).pathname.split('/')[2];
      const log = await (await page.request.get(`/api/v1/matches/${id}/moves`)).text();
      expect(log).toContain('"fire":["B1"]');
    });

    test('an event goes from its form to a champion', async ({ page, visitor }) => {
      const t = wordsOf(tag);
      await page.goto('/t/new');
      await page.locator('textarea').fill(names.join('\n'));
      await choose(page, t('game.title.kayles'));
      await page.getByText(t('rules.form.houseRules'), { exact: true }).click();
      await page.getByRole('spinbutton', { name: t('rules.label.pins'), exact: true }).fill('2');
      await button(page, t('planning.createButton')).click();
      await page.getByRole('link', { name: t('desk.cards.title') }).click();
      const cards = page.getByRole('link', { name: /#token=/ });
      await expect(cards).toHaveCount(2);
      const players = [];
      for (const link of await cards.allTextContents()) {
        players.push(await visitor(link, { locale, ...PHONE }));
      }
      await page.getByRole('link', { name: t('desk.backToDesk') }).click();
      await button(page, t('desk.lobby.startButton')).click();

      const pin = (player, number) =>
        button(player, t('kayles.pinLabel.standing', { pin: number }));
      for (const player of players) await expect(pin(player, 0)).toBeVisible();
      const starts = (await headline(players[0]).textContent()) === t('headline.yourTurn');
      const winner = players[starts ? 0 : 1];
      expect(await leftOf(pin(winner, 0))).toBeLessThan(await leftOf(pin(winner, 1)));
      await winner.getByLabel(t('kayles.typedLabel')).fill('0 1');
      await button(winner, t('kayles.knockButton')).click();

      await expect(winner.getByText(t('entrant.headline.champion'))).toBeVisible();
      const podium = region(page, t('event.podium.label')).locator('dd bdi');
      await expect(podium).toHaveText(starts ? names : names.toReversed());
      await expectAccessible(page);
    });
  });
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow', locale: 'it-IT' });

  test('a language is set by a link or chosen, is fetched alone, and works offline', async ({
    page,
    context,
    ownServer,
  }) => {
    const server = await ownServer();
    const fetched = new Set();
    context.on('request', (request) => {
      const [, tag] = /messages-.*\.(\w+)\.json/.exec(request.url()) ?? [];
      if (tag) fetched.add(tag);
    });
    const [de, zh] = ['de', 'zh'].map(wordsOf);

    await page.goto(`${server.url}/?lang=de`);
    await expect(button(page, de('home.playNowButton'))).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect([...fetched]).toEqual(['de']);

    await button(page, de('shell.language')).click();
    await expect(page.getByText(de('shell.modelTranslated'))).toBeVisible();
    await button(page, '简体中文').click();
    await expect(button(page, zh('home.playNowButton'))).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.endsWith('=zh'));
    await server.stop();

    await page.reload();
    await button(page, zh('home.playNowButton')).click();
    await expect(headline(page)).toHaveText(zh('headline.placeFleet'));
    await button(page, zh('shell.language')).click();
    await button(page, 'Français').click();
    await expect(page.getByText(zh('shell.languageNotLoaded'))).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
  });
});
