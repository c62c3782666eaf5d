// The ways in which Regatta's clients make their moves.
import WebSocket from 'ws';
import { columnLetter } from '../../src/games/battleship/cell.ts';
import type { MatchView } from '../../src/match/view.ts';
import type { CreatedMatch, Turns } from '../../src/wire/match-answers.ts';
import type { CreatedTournament } from '../../src/wire/tournament-answers.ts';
import { get, post } from './http.ts';
import {
  bothSeats,
  FLEET,
  MATCHES_AT_ONCE,
  SHOTS_PER_MATCH,
  type Table,
  targetOf,
} from './load.ts';

/** Given the servers' addresses, returns the function that opens a match. */
export type Players = (urls: readonly string[]) => () => Promise<Table>;

const place = FLEET.map(({ row, size }) => [`A${row + 1}`, `${columnLetter(size - 1)}${row + 1}`]);

function moveOf(shot: number): { fire: string[] } {
  const { row, column } = targetOf(shot);
  return { fire: [`${columnLetter(column)}${row + 1}`] };
}

/** As the app does. */
export const onSocket: Players = (urls) => () => openWatchedMatch(urls, 'socket');

/** Each move is answered with the whole view, and both seats watch on sockets besides. */
export const overHttp: Players = (urls) => () => openWatchedMatch(urls, 'http');

/** With two servers each seat uses its own, so that every move has to cross between them. */
async function openWatchedMatch(urls: readonly string[], way: 'socket' | 'http'): Promise<Table> {
  const urlOf = (seat: number): string => urls[seat % urls.length]!;
  const players = [{ name: 'North' }, { name: 'South' }];
  const request = { preset: 'classic', players, first: 0 };
  const { id, seats } = await post<CreatedMatch>(urlOf(0), '/api/v1/matches', request);
  const postMove = (seat: number, body: object): Promise<unknown> =>
    post(urlOf(seat), `/api/v1/matches/${id}/moves`, body, seats[seat]!.token);
  const updates = bothSeats();
  const sockets = seats.map(({ token }, seat) =>
    new WebSocket(`${urlOf(seat).replace('http', 'ws')}/api/v1/live`)
      .on('open', function () {
        this.send(JSON.stringify({ type: 'watch', key: '0', subject: 'match', id, token }));
      })
      .on('message', (text) => {
        const { type, state, change } = JSON.parse(String(text));
        if (type !== 'hello' && !state && !change) throw new Error(String(text));
        if (type !== 'hello') updates.saw(seat, (change ?? state.view).revision);
      }),
  );
  for (const seat of [0, 1]) await postMove(seat, { move: { place } });
  await updates.reach(2);
  return {
    async fire(shot) {
      const [seat, move, revision] = [shot % 2, moveOf(shot), 2 + shot];
      if (way === 'http') await postMove(seat, { move, revision });
      else sockets[seat]!.send(JSON.stringify({ type: 'move', key: '0', move, revision }));
      await updates.reach(revision + 1);
    },
    leave() {
      for (const socket of sockets) socket.close();
    },
  };
}

/** The first round of a knockout. Each bot asks `/turns`, moves, and asks again: two requests a move. */
export const botsInTournament: Players = ([url]) => {
  let round: Promise<Table[]>;
  let opened = 0;
  return async () => {
    const index = opened++ % MATCHES_AT_ONCE;
    if (index === 0) round = openRound(url!);
    return (await round)[index]!;
  };
};

async function openRound(url: string): Promise<Table[]> {
  const request = { name: 'Bench', preset: 'classic', count: 2 * MATCHES_AT_ONCE };
  const cup = await post<CreatedTournament>(url, '/api/v1/tournaments', request);
  await post(url, `/api/v1/tournaments/${cup.id}/start`, {}, cup.organiserToken);
  const tokensByMatch = new Map<string, string[]>();
  await Promise.all(
    cup.entrants.map(async ({ token }) => {
      const { id, you, first } = await nextTurn(url, token!);
      await post(url, `/api/v1/matches/${id}/moves`, { move: { place } }, token);
      const tokens = tokensByMatch.get(id) ?? [];
      tokens[you === first ? 0 : 1] = token!;
      tokensByMatch.set(id, tokens);
    }),
  );
  return Promise.all([...tokensByMatch.values()].map((tokens) => seatBots(url, tokens)));
}

/** `tokens` begins with that of the bot that starts. */
async function seatBots(url: string, tokens: readonly string[]): Promise<Table> {
  const turns = tokens.map((token) => nextTurn(url, token));
  await turns[0];
  return {
    async fire(shot) {
      const bot = shot % 2;
      const { id, revision } = await turns[bot]!;
      await post(url, `/api/v1/matches/${id}/moves`, { move: moveOf(shot), revision }, tokens[bot]);
      if (shot + 1 < SHOTS_PER_MATCH) turns[bot] = nextTurn(url, tokens[bot]!);
      await turns[1 - bot];
    },
    leave() {},
  };
}

async function nextTurn(url: string, token: string): Promise<MatchView> {
  for (;;) {
    const { turns } = await get<Turns>(url, '/api/v1/turns?wait=60', token);
    if (turns[0]) return turns[0];
  }
}
