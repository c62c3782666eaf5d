import { readFileSync } from 'node:fs';
import WebSocket from 'ws';
import type { CreatedMatch } from '../../src/client/match-answers.ts';
import { columnLetter } from '../../src/games/battleship/cell.ts';
import { startPostgres } from '../../test/support/postgres.ts';
import { startServerProcess } from '../../test/support/process.ts';
import { post } from './http.ts';
import { bothSeats, type Contender, FLEET, type Table, targetOf } from './load.ts';

const args = ['--creations-per-minute', '0'];
const place = FLEET.map(({ row, size }) => [`A${row + 1}`, `${columnLetter(size - 1)}${row + 1}`]);

export async function regattaOnSqlite(name: string, database?: string): Promise<Contender> {
  const server = await startServerProcess({ args, database });
  return { name, pids: [server.pid], open: () => openTable([server.url]), close: server.close };
}

export async function regattaOnPostgres(name: string, count: number): Promise<Contender> {
  const postgres = await startPostgres();
  const database = await postgres.newDatabase();
  const servers = await Promise.all(
    Array.from({ length: count }, () => startServerProcess({ args, database })),
  );
  const postmaster = Number.parseInt(readFileSync(`${postgres.data}/postmaster.pid`, 'utf8'), 10);
  return {
    name,
    pids: [postmaster, ...servers.map(({ pid }) => pid)],
    open: () => openTable(servers.map(({ url }) => url)),
    close: () => Promise.all(servers.map((server) => server.close())).then(postgres.close),
  };
}

/** With two servers each seat uses its own, so that every move has to cross between them. */
async function openTable(urls: readonly string[]): Promise<Table> {
  const urlOf = (seat: number): string => urls[seat % urls.length]!;
  const players = [{ name: 'North' }, { name: 'South' }];
  const request = { preset: 'classic', players, first: 0 };
  const { id, seats } = await post<CreatedMatch>(urlOf(0), '/api/v1/matches', request);
  const move = (seat: number, body: object): Promise<unknown> =>
    post(urlOf(seat), `/api/v1/matches/${id}/moves`, body, seats[seat]!.token);
  const updates = bothSeats();
  const sockets = seats.map(({ token }, seat) =>
    new WebSocket(`${urlOf(seat).replace('http', 'ws')}/api/v1/live`)
      .on('open', function () {
        this.send(JSON.stringify({ type: 'watch', key: 'm', subject: 'match', id, token }));
      })
      .on('message', (text) => updates.saw(seat, JSON.parse(String(text)).state.revision)),
  );
  for (const seat of [0, 1]) await move(seat, { move: { place } });
  await updates.reach(2);
  return {
    async fire(shot) {
      const { row, column } = targetOf(shot);
      const fire = [`${columnLetter(column)}${row + 1}`];
      await move(shot % 2, { move: { fire }, revision: 2 + shot });
      await updates.reach(3 + shot);
    },
    leave() {
      for (const socket of sockets) socket.close();
    },
  };
}
