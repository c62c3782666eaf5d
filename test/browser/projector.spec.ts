import { Client } from '../../src/client/client.ts';
import { FORMATS } from '../../src/tournament/log.ts';
import { isLongRun, sized } from '../support/sized.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { choose } from './tournament-steps.ts';

test.use({ viewport: { width: 1280, height: 720 } });

const GIVEN = ['Maximilian', 'Alexandra', 'Kim', 'Oluwaseun', 'Zoë', 'Anna Maria', 'Bo'];
const FAMILY = [
  'Konstantinou',
  'Konstantinidou',
  'Schmidt-Hoffmann',
  'Lee',
  'Schmidt-Hofer',
  'Ng',
  'van der Westhuizen',
  'Okafor',
];
/** Many begin alike, and from the 57th on they are namesakes. */
const nameAt = (index) => `${GIVEN[index % GIVEN.length]} ${FAMILY[index % FAMILY.length]}`;

/** Runs in the page: what does not fit, and the names that are cut until two look alike. */
function faultsOnScreen() {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');
  for (const sheet of document.querySelectorAll('.fitted, .bracket')) {
    const overflow = sheet.firstElementChild.getBoundingClientRect().height - sheet.clientHeight;
    if (overflow > 1) faults.push(`${overflow} px too tall`);
  }
  const range = new Range();
  const seenOf = (part) => {
    if (part.scrollWidth <= part.clientWidth) return part.textContent;
    const edge =
      part.getBoundingClientRect().right - Number.parseFloat(getComputedStyle(part).fontSize);
    let shown = part.textContent.length;
    range.selectNodeContents(part.firstChild);
    while (shown > 0 && range.getBoundingClientRect().right > edge)
      range.setEnd(part.firstChild, --shown);
    return `${range}…`;
  };
  const owners = new Map();
  for (const name of document.querySelectorAll('.name')) {
    const seen = [...name.children].map(seenOf).join('');
    if ((owners.get(seen) ?? name.title) !== name.title) faults.push(`two look like ${seen}`);
    owners.set(seen, name.title);
    const size = Number.parseFloat(getComputedStyle(name).fontSize);
    if (size < (name.closest('.bracket') ? 18 : 16)) faults.push(`type of ${size} px`);
  }
  return [...new Set(faults)];
}

/** Checks every sheet, and in the long run leaves its screenshot in the test's output. */
async function expectToFit(page, state) {
  await expect(page.getByText(state, { exact: true })).toBeVisible();
  const titles = await page.locator('.event-bar .choice').allTextContents();
  for (const title of titles.length > 0 ? titles.toReversed() : ['Lobby']) {
    if (titles.length > 0) await choose(page, title);
    if (isLongRun) await page.screenshot({ path: test.info().outputPath(`${state} ${title}.png`) });
    expect.soft(await page.evaluate(faultsOnScreen), `${state}: ${title}`).toEqual([]);
  }
}

async function create(server, format, size) {
  const client = new Client(server.url);
  const { id, organiserToken, entrants } = await client.createTournament({
    name: 'The summer cup of the ninth and tenth years',
    preset: 'kayles',
    format,
    noShowSeconds: null,
    entrants: Array.from({ length: size }, (_, index) => ({ name: nameAt(index) })),
    ...(format === 'timed' && { durationSeconds: 3 }),
  });
  if (format === 'timed') {
    await Promise.all(entrants.map(({ token }) => client.as(token).tournament(id)));
  }
  return { id, desk: client.as(organiserToken).desk(id) };
}

const SIZES = {
  'single-elimination': sized([64], [2, 13, 30, 64]),
  'double-elimination': sized([8], [8, 30, 64]),
  'round-robin': sized([22], [3, 22, 64]),
  swiss: sized([33], [14, 33, 64]),
  timed: sized([12], [2, 12, 64]),
};

for (const format of FORMATS) {
  for (const size of SIZES[format]) {
    test(`${format} of ${size} fits the screen from the lobby to the result`, async ({
      page,
      server,
    }) => {
      const { id, desk } = await create(server, format, size);
      await page.goto(`/t/${id}`);
      await expectToFit(page, 'Not started');
      let view = await server.inNoTime(() => desk.start().then(() => desk.pause()));
      const [first] = view.pairings.filter(({ live }) => live);
      if (size > 2) {
        await desk.award(first.id, first.entrants[0]);
        await desk.correct(first.id, first.entrants[1]);
      }
      await expectToFit(page, 'Paused');

      await page.goto('about:blank');
      const next = () => view.pairings.find(({ outcome }) => outcome === null);
      view = format === 'timed' ? await desk.pause() : await desk.resume();
      // The largest round robin has 2,016 pairings, so most of its field goes home.
      for (let left = size; format === 'round-robin' && left > 6; left--)
        view = await desk.withdraw(`e${left}`);
      while (next()) view = await desk.award(next().id, next().entrants[next().round % 2]);
      if (format === 'timed') await desk.resume();
      await page.goto(`/t/${id}`);
      await expectToFit(page, 'Finished');
    });
  }
}

test('a large bracket turns through its parts, and Rotate through the sheets, after a reload too', async ({
  page,
  server,
}) => {
  const { id, desk } = await create(server, 'double-elimination', 30);
  await desk.start();
  await page.goto(`/t/${id}`);
  await page.getByLabel('Rotate').check();
  await expectAccessible(page);
  await page.clock.install();
  await page.reload();
  await expect(page.getByLabel('Rotate')).toBeChecked();
  await expect(page.getByText('Part 1 of')).toBeVisible();
  await page.clock.runFor(8000);
  await expect(page.getByText('Part 2 of')).toBeVisible();
  await page.clock.runFor(7000);
  await expect(page.getByRole('radio', { name: 'Losers' })).toBeChecked();
});
