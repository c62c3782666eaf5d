import { expect, onTestFinished, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { JS_STARTER, PYTHON_STARTER, regatta, scripted, startCommand } from '../support/command.ts';
import { startServerProcess } from '../support/process.ts';
import { startTestServer } from '../support/server.ts';

async function newTournament(server, request) {
  onTestFinished(() => server.close());
  const client = new Client(server.url);
  const created = await client.createTournament({ name: 'Cup', ...request });
  const look = () => client.tournament(created.id);
  return {
    ...created,
    server,
    look,
    link: `${server.url}/t/${created.id}`,
    desk: client.as(created.organiserToken).desk(created.id),
    async matches() {
      const ids = (await look()).pairings.flatMap(({ matches }) => matches);
      return Promise.all(ids.map((id) => client.match(id)));
    },
  };
}

test('the two starter bots and the computer finish a tournament through a crash of the server', async () => {
  const { server, link, entrants, desk, look, matches } = await newTournament(
    await startServerProcess(),
    {
      preset: 'quick',
      format: 'round-robin',
      rules: { rows: 5, columns: 5, fleet: [{ size: 3 }, { size: 2 }] },
      secondsPerMove: 60,
      entrants: [{ name: 'JavaScript' }, { name: 'Python' }, { computer: 'hard' }],
    },
  );
  const bots = [JS_STARTER, PYTHON_STARTER].map((bot, index) =>
    startCommand(['bot', 'connect', `${link}#token=${entrants[index].token}`, '--', ...bot]),
  );
  const bothSay = (stream, words) =>
    Promise.all(bots.map(({ output }) => expect.poll(() => output[stream]).toContain(words)));

  await bothSay('stdout', 'Leave this running.');
  await desk.start();
  await expect.poll(async () => (await matches()).some(({ ply }) => ply > 2)).toBe(true);
  await server.stop('SIGKILL');
  await bothSay('stderr', 'Trying again');
  await server.start();

  for (const { ended } of bots) {
    const { status, stdout } = await ended;
    expect(status).toBe(0);
    expect(stdout).toMatch(/The tournament is over\. .* won it\. Your place: \d of 3\.\n$/);
  }
  const { state, pairings } = await look();
  expect(state).toBe('over');
  expect(pairings.filter(({ outcome }) => outcome === 'played')).toHaveLength(3);
  expect(new Set((await matches()).map(({ status }) => status.reason))).toEqual(
    new Set(['fleet-sunk']),
  );
});

test('a bot and a person join by one link, and a fault costs only its own match', async () => {
  const { link, invite, desk, look, matches } = await newTournament(await startTestServer(), {
    preset: 'kayles',
    bestOf: 3,
    joining: true,
  });
  const join = `${link}#invite=${invite}`;
  const nameless = await regatta(['bot', 'connect', join, '--', ...JS_STARTER]);
  expect(nameless).toMatchObject({ status: 1, stderr: expect.stringContaining('--name') });

  const bot = regatta(['bot', 'connect', '--name=Bot', join, '--', ...scripted('crash')]);
  const person = regatta(['play', join, '--name=Person'], { input: '0\n0\n' });
  await expect.poll(async () => (await look()).entrants).toHaveLength(2);
  await desk.start();

  expect((await person).stdout).toContain('Person won it. Your place: 1 of 2.');
  const { status, stderr } = await bot;
  expect(status).toBe(0);
  expect(stderr.match(/The bot resigns, for a fault: exited/g)).toHaveLength(2);
  expect((await matches()).map(({ status }) => status.reason)).toEqual(['resigned', 'resigned']);
});
