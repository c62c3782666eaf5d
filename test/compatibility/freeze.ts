// Run once for each release, with `npx tsx test/compatibility/freeze.ts`. It stores a database with
// every kind of log and room in it, and the answers that every later release must give from it.
import { existsSync, writeFileSync } from 'node:fs';
import manifest from '../../package.json' with { type: 'json' };
import { chooseMove } from '../../src/computer/choose-move.ts';
import { PRESET_NAMES } from '../../src/games/catalog.ts';
import { replaceHostToken } from '../../src/server/host/key.ts';
import { openStore } from '../../src/server/store/open.ts';
import { backUpSqlite } from '../../src/server/store/sqlite.ts';
import { FORMATS } from '../../src/tournament/log.ts';
import { seal } from '../../src/wire/parcel.ts';
import { newClass } from '../support/classes.ts';
import { newMatch, placedMatch, playUntilDone } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';
import { newTournament } from '../support/tournaments.ts';
import { ask } from './ask.ts';

const name = `test/fixtures/release-${manifest.version}`;
if (existsSync(`${name}.sqlite`)) throw new Error(`${name}.sqlite is frozen already.`);

const server = await startTestServer();
const { client } = server;
const reads = [];
const keepMatch = ({ id }, token) => {
  for (const path of ['', '/moves']) reads.push({ path: `/api/v1/matches/${id}${path}`, token });
};
const keepTournament = async ({ id, organiserToken }) => {
  const path = `/api/v1/tournaments/${id}`;
  reads.push({ path }, { path: `${path}/cards`, token: organiserToken });
  const { pairings } = await client.tournament(id);
  for (const match of pairings.flatMap(({ matches }) => matches)) keepMatch({ id: match });
};

for (const preset of PRESET_NAMES) {
  const match = await newMatch(client, {
    preset,
    players: [{ name: 'Zoë 李' }, { computer: 'hard' }],
  });
  await playUntilDone(match.players[0]);
  keepMatch(match, match.seats[0].token);
}

const invited = await newMatch(client, { players: [{ invite: true }, { invite: true }] });
keepMatch(invited, (await client.join(invited.id, { ...invited.seats[0], name: 'North' })).token);

const rewound = await placedMatch(client, { rewind: true, secondsPerMove: 600 });
await rewound.players[0].rewind(await rewound.move(0, { fire: 'A1' }), 2);
keepMatch(rewound, rewound.seats[0].token);

const timedOut = await newMatch(client, { preset: 'kayles', secondsPerMove: 0.01 });
await client.match(timedOut.id, { after: 0, wait: 10 });
keepMatch(timedOut);

const replayed = await newMatch(client);
await replayed.players[0].resign(replayed.id);
await replayed.players[0].rematch(replayed.id);
const { next } = await replayed.players[1].rematch(replayed.id);
await replayed.players[1].move({ id: next }, { place: 'random' });
keepMatch(replayed);
keepMatch({ id: next }, replayed.seats[1].token);

for (const format of FORMATS) {
  const entrants = Array(4).fill({ computer: 'easy' });
  const cup = await client.createTournament({
    name: format,
    preset: 'misere',
    format,
    durationSeconds: format === 'timed' ? 2 : undefined,
    count: 1,
    entrants,
  });
  await client.as(cup.organiserToken).desk(cup.id).start();
  await playUntilDone(client.as(cup.entrants.find(({ token }) => token).token));
  await keepTournament(cup);
}

const cup = await client.createTournament({
  name: 'Paused',
  preset: 'kayles',
  bestOf: 3,
  brokenRows: true,
  count: 6,
  joining: true,
});
const desk = client.as(cup.organiserToken).desk(cup.id);
await client.joinTournament(cup.id, { invite: cup.invite, name: 'Late' });
await desk.add({ name: 'Later' });
const [first, second] = (await desk.start()).pairings;
await desk.award(first.id, first.entrants[0]);
await desk.correct(first.id, first.entrants[1]);
await desk.rename(cup.entrants[4].id, '=1+1');
await desk.reissue(cup.entrants[0].id);
for (const { token } of cup.entrants.slice(4)) {
  const player = client.as(token);
  for (const turn of (await player.turns()).turns) await player.move(turn, chooseMove(turn));
}
await desk.pause();
await desk.resume();
await desk.withdraw(second.entrants[0]);
await desk.pause();
await keepTournament(cup);

const entrants = ['Kim', 'Kim', 'Absent', 'Blanked', 'Faulty'].map((name) => ({ name }));
const swiss = await newTournament(client, { format: 'swiss', rounds: 2, entrants });
await swiss.players[0].tournament(swiss.id);
await swiss.desk.markAbsent(swiss.entrants[2].id);
await swiss.players[1].stepOut(swiss.id);
await swiss.players[1].comeBack(swiss.id);
const [ruled] = (await swiss.desk.start()).pairings;
await swiss.desk.award(ruled.id, ruled.entrants[0]);
await swiss.desk.replay(ruled.id);
const faulted = (await swiss.view()).pairings.find(({ entrants }) => entrants.includes('e5'));
await swiss.players[4].resign(faulted.live, { fault: 'exited' });
await Promise.all([0, 1, 3, 4].map((index) => playUntilDone(swiss.players[index])));
const again = await swiss.desk.runAgain({ name: 'Again' });

const group = await newClass([server.url], ['Kim', 'Kim', 'Zoë 李', 'Erased'], { labels: 'pairs' });
const home = `/classes/${group.id}`;
const { token: kim, workKey } = (await group.attempt('m1', '0007', { ownDevice: true })).body;
const classmates = [await group.signIn('m2'), await group.signIn('m4')];
const event = await group.startEvent({ preset: 'kayles', format: 'round-robin' });
await group.playOut([kim, ...classmates]);
await group.teach('POST', '/tasks', { name: 'Hunt', preset: 'quick', deadline: 0 });
await group.must('POST', `${home}/tasks/t1/hand-ins`, kim, { language: 'python', source: '#' });
await group.teach('POST', '/members/m1/hand-ins/t1/1/mark', {
  points: 50,
  pointsInterval: [48, 52],
  measure: 'shots',
  mean: 30.5,
  interval: [29, 32],
  band: 'finishing ships',
  games: 100,
  faults: 0,
});
const copy = { name: 'notes', device: 'school', count: 1, replaces: [], value: ['kept'] };
await group.must('POST', `${home}/members/m1/kept`, undefined, { sealed: seal(workKey, copy) });
await group.teach('POST', '/members/m3/rename', { name: 'Zoë' });
await group.teach('DELETE', '/members/m4');
await group.teach('DELETE', '/lesson');
for (const path of ['', '/gradebook.csv', '/tasks/t1', '/members/m1/export']) {
  reads.push({ path: `/api/v1${home}${path}`, token: group.teacherToken });
}
for (const path of [home, `${home}/members/m1/kept/notes`, `/tournaments/${event}`]) {
  reads.push({ path: `/api/v1${path}`, token: kim });
}

const store = await openStore(server.database, 'visitor');
const hostToken = await replaceHostToken(store).finally(() => store.close());
await server.request('POST', '/host/blank', { token: hostToken, body: { name: 'Blanked' } });
await keepTournament(swiss);
await keepTournament(again);
reads.push({ path: '/api/v1/host/tournaments?search=kim', token: hostToken });

for (const room of ['', '/rooms/class-1']) {
  const send = (method, path, body) => ask(server.url, { method, path: room + path, body });
  await send('POST', '/battleship', { ships: [{ x: 0, y: 0, size: 2, direction: 'H' }] });
  await send('PUT', '/battleship', { x: 0, y: 0 });
  await send('POST', '/create-game', [
    [1, 3],
    [2, 4],
    [3, 5],
  ]);
  await send('POST', '/make-move', [1, 3]);
  for (const path of ['/tournament/3', '/game/3', '/move/0']) await send('POST', path);
}

reads.push({ path: '/api/v1/host/rooms', token: hostToken });

// Stopping writes the last of the rooms' requests.
await server.restart();
backUpSqlite(server.database, `${name}.sqlite`);

// These come after the copy, so that they show play going on from it.
const writes = [
  {
    path: `/api/v1/matches/${rewound.id}/moves`,
    token: rewound.seats[0].token,
    body: { move: { fire: 'B1' } },
  },
  {
    path: `/api/v1/matches/${invited.id}/join`,
    body: { ...invited.seats[1], name: 'South', token: 'a-token-of-its-own' },
  },
  { path: `/api/v1/tournaments/${cup.id}/resume`, token: cup.organiserToken },
  ...['', '/rooms/class-1'].flatMap((room) => [
    { method: 'PUT', path: `${room}/battleship`, body: { x: 1, y: 0 } },
    { path: `${room}/make-move`, body: [1, 2] },
    { path: `${room}/move/1,2` },
  ]),
].map((write) => ({ method: 'POST', ...write }));

const lines = [];
for (const question of [...reads, ...writes]) {
  const answer = await ask(server.url, question);
  if (answer.status !== 200) throw new Error(`${question.path}: ${JSON.stringify(answer)}`);
  lines.push(`${JSON.stringify({ question, answer })}\n`);
}
writeFileSync(`${name}.jsonl`, lines.join(''));
await server.close();
