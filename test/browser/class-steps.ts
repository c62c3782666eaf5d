// What a teacher and a pupil see and do, in the words of the page.
import { expect } from './fixtures.ts';
import { button, headline } from './steps.ts';
import { region } from './tournament-steps.ts';

export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const shownCode = (page) => page.getByText(/^[A-Z0-9]{6}$/).textContent();
export const whoIsHere = (page) => region(page, 'Signed in');

export async function pressPictures(page, pin) {
  for (const digit of pin)
    await page.getByRole('button', { name: new RegExp(`^${digit} `) }).click();
}

export async function pickName(page, code, label) {
  await page.getByLabel('Type your code').fill(code);
  await button(page, label).click();
}

/** From `/join`. */
export async function signIn(page, code, { label, pin }, { first = false } = {}) {
  await pickName(page, code, label);
  await expect(headline(page)).toHaveText(first ? /Choose four/ : /Press your four/);
  await page.keyboard.type(first ? pin + pin : pin);
  await expect(whoIsHere(page)).toContainText(label);
}

export async function confirm(page, words) {
  await button(page, words).click();
  await button(page.locator('dialog[open]').last(), words).click();
}

export async function openMember(teacher, label) {
  await region(teacher, 'Members').getByText(label, { exact: true }).click();
}

export async function resign(page) {
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
}

/** The page shows nobody, and the browser stores nothing but what was there for everyone. */
export async function expectNobody(page) {
  await expect(headline(page)).toHaveText('Type your code');
  await expect(whoIsHere(page)).toHaveCount(0);
  const keys = () => [localStorage, sessionStorage].flatMap((each) => Object.keys(each));
  expect(await page.evaluate(keys)).toEqual([]);
}

export async function rowsOf(table) {
  const rows = table.locator('tbody tr');
  await expect(rows.first()).toBeVisible();
  return rows.evaluateAll((all) =>
    all.map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
  );
}
