import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { startServerProcess } from '../support/process.ts';
import { isLongRun } from '../support/sized.ts';

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Any page that throws fails its test. */
function watchForErrors(context, errors) {
  context.on('weberror', (error) => errors.push(error.error().message));
}

export const test = base.extend({
  /** One real server for all the tests of a worker. A test that stops a server takes `ownServer`. */
  server: [
    async ({ browserName: _ }, use) => {
      const server = await startServerProcess({
        args: ['--allow-host', 'classroom.test,hall.test'],
        holdable: true,
      });
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],
  ownServer: async ({ browserName: _ }, use) => {
    const started = [];
    await use(async (options) => {
      started.push(await startServerProcess(options));
      return started.at(-1);
    });
    for (const server of started) await server.close();
  },
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const errors = [];
    watchForErrors(context, errors);
    await use(context);
    expect(errors).toEqual([]);
  },
  /** Opens a link as another person would: in a browser with storage of its own. */
  visitor: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (link, options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watchForErrors(context, errors);
      const page = await context.newPage();
      await page.goto(link);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

/**
 * No axe violation, and no sideways scroll. All pages share their colours, so outside the long run
 * the dark theme is checked only where a test asks.
 */
export async function expectAccessible(page, { dark = isLongRun } = {}) {
  for (const colorScheme of dark ? ['light', 'dark'] : ['light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    // Only colours differ between the themes. There are no frames, which is all that legacy mode skips.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}
