import { LANGUAGE_TAGS } from '../../src/messages/languages.ts';
import { sized } from '../support/sized.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { speakPseudoLanguage } from './pseudo-language.ts';
import { collectText, findCrampedText } from './text-faults.ts';
import { NAMES, tourOf, walk } from './tour.ts';

test.use({ viewport: PHONE.viewport });

/** Names, addresses, code, and the words that `Intl` writes into lists, durations and dates. */
const NOT_MESSAGES = new RegExp(
  [
    '\\S*[/:]\\S*|\\w+\\.(py|mjs)|python3|LINK|choose|POST|Regatta|Python|JavaScript|Java|Guest',
    '[A-Z0-9]{6}',
    ...NAMES,
    'and|now|ago|(second|minute|hour|day)s?|sec|min',
    'Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec',
  ].join('|'),
  'g',
);
const ENGLISH_WORD = /(?<!\p{L})[A-Za-z]{3,}(?!\p{L})/u;

test('with words 40% longer, all text is from the catalogue and has room at 360 px', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  await speakPseudoLanguage(page);
  await walk(page, await tourOf(server), async (stop) => {
    const texts = await page.evaluate(collectText);
    expect(texts.join(), stop).toContain('ñ');
    const english = texts.filter((text) => ENGLISH_WORD.test(text.replace(NOT_MESSAGES, '')));
    expect.soft([...new Set(english)], stop).toEqual([]);
    // Some styles count on English being short.
    await page.evaluate(() => document.documentElement.setAttribute('lang', 'qps'));
    expect.soft(await page.evaluate(findCrampedText), stop).toEqual([]);
  });
});

test('text that is cut off or overlaps is noticed', async ({ page }) => {
  await page.setContent(`
    <p style="width: 2em; overflow: hidden">Clipped</p>
    <p>Under<span style="margin-left: -2em">Over</span></p>
    <button style="width: 2em">Spilling</button>
    <input style="width: 2em" placeholder="Hinted">`);
  expect(await page.evaluate(findCrampedText)).toEqual([
    'cut off: Clipped',
    'outside its button: Spilling',
    'overlapping: Over / Under',
    'cut off: Hinted',
  ]);
});

for (const locale of sized([], LANGUAGE_TAGS)) {
  test.describe(() => {
    test.use({ locale });

    test(`every page has room in ${locale}, and is pictured`, async ({ page, ownServer }, info) => {
      await walk(page, await tourOf(await ownServer()), async (stop) => {
        expect.soft(await page.evaluate(findCrampedText), stop).toEqual([]);
        await page.screenshot({ path: info.outputPath(`${stop}.png`), fullPage: true });
      });
    });
  });
}
