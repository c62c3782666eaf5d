import { expect, expectAccessible, PHONE, test } from './fixtures.ts';

test.use({ viewport: PHONE.viewport });

test("a room's page follows a client, and shows what it sent as text", async ({
  page,
  request,
  server,
}) => {
  await page.goto('/rooms/table-4');
  await expect(page.getByText(`${server.url}/rooms/table-4`, { exact: true })).toBeVisible();
  await expect(page.getByText('None yet.')).toBeVisible();

  const send = (method, path, data) => request.fetch(`/rooms/table-4${path}`, { method, data });
  await send('POST', '/battleship', { ships: [{ x: 2, y: 1, size: 3, direction: 'H' }] });
  await send('PUT', '/battleship', { x: 3, y: 1 });
  await send('POST', '/create-game', [
    [0, 9],
    [2, 4],
    [3, 5],
  ]);
  await send('POST', '/make-move', { shot: '<img src=x>' });
  await send('POST', '/game');
  await send('POST', '/move/player1/3,5');

  await expect(page.getByText('Pins 3 and 5 are not next to each other.')).toBeVisible();
  await expect(page.getByText('{"shot":"<img src=x>"}')).toBeVisible();
  await expect(page.getByRole('img', { name: 'The board: hit at row 1 column 3.' })).toBeVisible();
  await expectAccessible(page);

  await page.goto('/rooms/Table_4');
  await expect(page.getByText('A room’s name is 1 to 40')).toBeVisible();
});
