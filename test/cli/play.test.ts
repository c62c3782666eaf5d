import { describe, expect, onTestFinished, test } from 'vitest';
import { regatta, startCommand } from '../support/command.ts';
import { newMatch } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';

async function play(args, lines) {
  const input = `${lines.join('\n')}\n`;
  const { status, stdout, stderr } = await regatta(['play', ...args], { input });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).not.toContain('\x1b');
  return stdout;
}

const lastPicture = (transcript) => transcript.slice(transcript.lastIndexOf('(type help'));
const TINY = ['--rule=rows=3', '--rule=columns=3', '--rule=fleet=2', '--first=me', '--seed=1'];

test('a whole game against the computer, the same for the same seed', async () => {
  const cells = [...'ABCDEFG'].flatMap((column) => [...'1234567'].map((row) => column + row));
  const game = () => play(['quick', '--seed=1', '--computer=easy'], ['random', ...cells]);
  const transcript = await game();
  expect(transcript).toMatch(/sank the whole fleet and won\. It took \d+ shots\.\n$/);
  expect(await game()).toBe(transcript);
});

test('two people place in turn, see no ships while they fire, and lose no turn to an error', async () => {
  const typed = ['a1 down', 'C3-b3', 'z9', 'b 3', '2b', 'B3', 'nonsense', 'c3'];
  const transcript = await play(['--two-players', ...TINY], typed);
  expect(transcript).toContain('from A1 to C3.\nPlayer 1: Fire at > b 3');
  expect(transcript).toContain('B3 was already shot. Choose another cell.\nPlayer 1: Fire at >');
  const firing = transcript.slice(
    transcript.indexOf('C3-b3'),
    transcript.lastIndexOf('(type help'),
  );
  expect(firing.replaceAll('■ ship', '')).not.toContain('■');
  expect(
    lastPicture(transcript)
      .split('\n')
      .slice(3, 7)
      .map((line) => line.replace(/ {5,}/, ' | ')),
  ).toEqual([
    '    A  B  C | A  B  C',
    ' 1  ■  ·  · | 1  ·  ·  ·',
    ' 2  ■ [o] · | 2  ·  ·  ·',
    ' 3  ·  ·  · | 3  ·  # [#]',
  ]);
  expect(transcript).toMatch(/Player 1 sank the whole fleet and won\. It took 2 shots\.\n$/);
});

test("undo takes back a move and the computer's reply", async () => {
  const transcript = await play(['kayles', '--first=me'], ['undo', '4 5', 'undo']);
  expect(transcript).toContain('There is nothing to undo.');
  expect(transcript).toContain('You knocked down pins 4 and 5.');
  expect(lastPicture(transcript).match(/▲/g)).toHaveLength(10);
});

test('a hint names the winning moves, and the misère rule decides the game', async () => {
  const args = ['misere', '--rule=pins=3', '--first=me', '--computer=expert'];
  const transcript = await play(args, ['hint', '0 2', '1,0']);
  expect(transcript).toContain('To win: 0+1 or 1+2.');
  expect(transcript).toContain('Pins 0 and 2 are not next to each other.');
  expect(transcript).toMatch(/Computer \(expert\) took the last pin and lost\.\n$/);
});

test('the largest board fits 80 columns', async () => {
  const args = ['--rule=rows=26', '--rule=columns=26', '--computer=easy'];
  const lines = (await play(args, ['random', 'Z26', 'help', 'rules', 'resign'])).split('\n');
  expect(lines).toContain('You resigned. Computer (easy) won.');
  expect(lines.filter(({ length }) => length > 80)).toEqual([]);
});

describe('at a link', () => {
  async function serve() {
    const server = await startTestServer();
    onTestFinished(() => server.close());
    return server;
  }

  test('an invite is played through a restart, while a spectator watches', async () => {
    const server = await serve();
    const players = [{ name: 'Host' }, { invite: true }];
    const request = { preset: 'kayles', rules: { pins: 4 }, players, first: 1 };
    const { id, seats, move } = await newMatch(server.client, request);
    const link = `${server.url}/m/${id}`;
    const spectator = startCommand(['play', link]);
    const guest = startCommand(['play', `${link}#invite=${seats[1].invite}`, '--name=Guest']);

    guest.child.stdin.write('9\nundo\n1 2\n');
    for (const { output } of [guest, spectator]) {
      await expect.poll(() => output.stdout).toContain('Waiting for Host');
    }
    await server.restart(() => expect.poll(() => guest.output.stdout).toContain('Trying again'));
    await move(0, { knock: [0] });
    guest.child.stdin.write('3\n');

    const { status, stdout } = await guest.ended;
    expect(status).toBe(0);
    expect(stdout).toContain('There is no pin 9.');
    expect(stdout).toContain('This match does not allow undo.');
    expect(stdout).toContain('You took the last pin and won.');
    expect((await spectator.ended).stdout).toContain('Guest took the last pin and won.');
  });

  test('undo works where the match allows it, and quitting resigns nothing', async () => {
    const server = await serve();
    const players = [{ name: 'Host' }, { computer: 'easy' }];
    const { id, seats } = await newMatch(server.client, {
      preset: 'kayles',
      players,
      rewind: true,
    });
    const link = `${server.url}/m/${id}#token=${seats[0].token}`;
    expect(await play([link], ['4', 'undo', 'quit'])).toContain('The match goes on.');
    expect(await server.client.match(id)).toMatchObject({
      ply: 0,
      plies: 2,
      status: { state: 'playing' },
    });
  });
});
