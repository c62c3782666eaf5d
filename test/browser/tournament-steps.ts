// What an organiser and an entrant see and do, in the words of the page.
import { Client } from '../../src/client/client.ts';
import { expect } from './fixtures.ts';
import { button } from './steps.ts';

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
export const linkIn = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

/** A Kayles tournament made through the API, with the page at its desk. */
export async function openDesk(page, server, names, { origin = server.url, ...settings } = {}) {
  const client = new Client(server.url);
  const made = await client.createTournament({
    name: 'Cup',
    preset: 'kayles',
    entrants: names.map((name) => ({ name })),
    ...settings,
  });
  const home = `${origin}/t/${made.id}`;
  await page.goto(`${home}#token=${made.organiserToken}`);
  await expect(button(page, 'Start the tournament')).toBeVisible();
  return {
    home,
    id: made.id,
    organiser: client.as(made.organiserToken),
    desk: client.as(made.organiserToken).desk(made.id),
    linkOf: (name) => `${home}#token=${made.entrants.find((card) => card.label === name).token}`,
  };
}

export async function manage(page, name) {
  await button(page, `Manage ${name}`).click();
  return page.getByRole('dialog');
}

export const nextFor = (page) => region(page, 'What is next');

export async function award(page, pairing, winner, verb = 'Award') {
  await button(page, `${verb} ${pairing}`).last().click();
  await button(page, `${winner} wins`).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function expectResult(page, winner, runnerUp) {
  await expect(region(page, 'Result').getByRole('definition')).toHaveText([winner, runnerUp]);
}
