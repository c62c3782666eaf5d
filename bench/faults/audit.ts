import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { MatchView, PastMove } from '../../src/match/view.ts';
import type { TournamentView } from '../../src/tournament/view.ts';
import { type Answered, ROOM_SHOTS } from './load.ts';
import type { Site } from './site.ts';
import type { Visitor } from './visitor.ts';

/** Lists every promise that was broken. The servers must have restarted, so that no cache answers. */
export async function audit(site: Site, visitor: Visitor, answered: Answered): Promise<string[]> {
  const broken: string[] = [];
  const get = async <T>(path: string): Promise<T> =>
    (await visitor.ask<T>('GET', `/api/v1/${path}`))!;
  const reasonOf = async (id: string): Promise<string | undefined> => {
    const { status } = await get<MatchView>(`matches/${id}`);
    return status.state === 'over' ? status.reason : undefined;
  };

  const matches = new Map(answered.matches);
  for (const id of answered.tournaments) {
    const { state, pairings } = await get<TournamentView>(`tournaments/${id}`);
    const played = pairings.filter(({ outcome }) => outcome !== 'bye');
    const stored = await site.select(`select id from logs where parent = '${id}'`);
    if (state !== 'over') broken.push(`Tournament ${id} is ${state}.`);
    if (stored.length > played.length || played.some(({ matches }) => matches.length > 1)) {
      broken.push(`Tournament ${id} has ${stored.length} matches for ${played.length} pairings.`);
    }
    for (const match of played.flatMap(({ matches }) => matches)) {
      if (!matches.has(match)) matches.set(match, new Map());
    }
  }

  for (const [id, knocks] of matches) {
    const reason = await reasonOf(id);
    if (reason !== 'last-pin') {
      const query = `select body from all_entries where log_id = '${id}' order by revision desc limit 2`;
      const last = (await site.select(query)).map(({ body }) => body).reverse();
      broken.push(`Match ${id} ended by ${reason}. Its last entries: ${last.join(' ')}`);
    }
    const { moves } = await get<{ moves: PastMove[] }>(`matches/${id}/moves`);
    const lost = [...knocks].filter(
      ([ply, pin]) => !isDeepStrictEqual(moves[ply - 1]?.move, { knock: [pin] }),
    );
    if (lost.length > 0) broken.push(`Match ${id} has lost moves ${lost.map(([ply]) => ply)}.`);
  }

  const rooms = await site.select('select room, document from rooms');
  const hits = new Map(rooms.map((row) => [row.room, JSON.parse(`${row.document}`).hits.length]));
  for (const room of answered.rooms) {
    if (hits.get(room) !== ROOM_SHOTS) broken.push(`Room ${room} has lost shots.`);
  }

  // The restart began their clocks again. One that never runs out meets the soak's time limit.
  for (const id of answered.deserted) while (!(await reasonOf(id))) await sleep(100);

  for (const line of site.servers.flatMap(({ stderr }) => stderr.split('\n'))) {
    if (line && !/^Cannot use the database|StoreUnavailable|"level":40/.test(line)) {
      broken.push(`A server logged: ${line}`);
    }
  }
  return broken;
}
