// How a player knows without looking. The browser's own outputs are recorded in place of being made.
import { expect, test } from './fixtures.ts';
import { againstBo, button, knock } from './steps.ts';

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const calls = { sound: [], vibration: [], notified: [], awake: [], persist: [] };
    window.calls = calls;
    const { start } = AudioScheduledSourceNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      calls.sound.push(at);
      start.call(this, at);
    };
    navigator.vibrate = (pattern) => calls.vibration.push(pattern);
    navigator.storage.persist = async () => calls.persist.push(true);
    navigator.wakeLock.request = async () => {
      calls.awake.push(true);
      return { release: () => calls.awake.push(false) };
    };
    Object.defineProperty(Notification, 'permission', { value: 'granted' });
    Notification.requestPermission = async () => 'granted';
    const showNotification = (title) => calls.notified.push(title);
    navigator.serviceWorker.getRegistration = async () => ({ active: true, showNotification });
  }),
);

const callsOn = (page) => (kind) => page.evaluate((name) => window.calls[name], kind);

test('sounds, vibration, a notification and a wake lock, and one mute', async ({
  page,
  request,
}) => {
  const calls = callsOn(page);
  const bo = await againstBo(page, request, { secondsPerMove: 300 });
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await knock(page, 0);
  await bo('moves', { move: { knock: [9] } });
  await expect.poll(() => calls('vibration')).toHaveLength(3);
  expect(await calls('sound')).not.toEqual([]);
  expect([await calls('notified'), await calls('awake')]).toEqual([[], [true]]);

  for (const name of ['Notify me', 'Mute']) await button(page, name).click();
  const sounded = await calls('sound');
  await knock(page, 1);
  await bo('moves', { move: { knock: [8] } });
  await expect.poll(() => calls('notified')).toEqual(['Your turn']);
  await bo('resign');
  await expect.poll(() => calls('awake')).toEqual([true, false]);
  expect([await calls('sound'), (await calls('vibration')).length]).toEqual([sounded, 3]);
  await page.reload();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
});

test('the first seat asks for lasting storage, and low time is sounded', async ({
  page,
  request,
}) => {
  const calls = callsOn(page);
  await page.clock.install();
  await againstBo(page, request, { secondsPerMove: 300 });
  expect(await calls('persist')).toEqual([true]);
  await button(page, 'Pin 0').click();
  expect(await calls('vibration')).toEqual([]);
  await page.clock.fastForward('04:51');
  await expect.poll(() => calls('vibration')).toHaveLength(1);
  await againstBo(page, request);
  expect(await calls('persist')).toEqual([]);
});
