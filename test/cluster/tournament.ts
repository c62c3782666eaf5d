import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { chooseMove } from '../../src/computer/choose-move.ts';
import { query } from '../support/postgres.ts';
import { sized } from '../support/sized.ts';
import { startedTournament } from '../support/tournaments.ts';

const PEOPLE = 7;
const COMPUTERS = 4;

/** Plays an entrant's place through whichever server answers, as behind a load balancer. */
async function playThrough(clients, token, acknowledged) {
  for (let attempt = 0; ; attempt++) {
    const player = clients[attempt % 2].as(token);
    try {
      const { turns, done } = await player.turns({ wait: 30 });
      if (done) return;
      for (const turn of turns) {
        const move = chooseMove(turn, { level: 'easy', seed: token });
        await player.move(turn, move);
        acknowledged.push({ id: turn.id, ply: turn.ply + 1, seat: turn.you, move });
      }
    } catch (error) {
      const serverIsDown = error.message === 'fetch failed' || error.message === 'terminated';
      if (!serverIsDown && error.status !== 503) throw error;
      await sleep(20);
    }
  }
}

/** Plays into a tournament. What it returns expects an end with no move lost and nothing paired twice. */
export async function tournamentUnderWay(clients, database) {
  const { id, entrants } = await startedTournament(clients[0], {
    rules: { pins: sized(30, 80) },
    order: 'shuffled',
    count: PEOPLE,
    entrants: Array(COMPUTERS).fill({ computer: 'easy' }),
  });
  const acknowledged = [];
  const tokens = entrants.flatMap(({ token }) => token ?? []);
  const playing = Promise.all(tokens.map((token) => playThrough(clients, token, acknowledged)));
  await expect.poll(() => acknowledged.length, { interval: 1 }).toBeGreaterThan(20);
  const before = acknowledged.length;
  return async function expectSoundEnd() {
    await playing;
    expect(acknowledged.length).toBeGreaterThan(before);

    const { state, pairings, winner, runnerUp } = await clients[1].tournament(id);
    expect(state).toBe('over');
    expect(new Set([null, winner, runnerUp]).size).toBe(3);
    const played = pairings.filter(({ outcome }) => outcome !== 'bye');
    expect(played.map(({ outcome, matches }) => [outcome, matches.length])).toEqual(
      Array(PEOPLE + COMPUTERS - 1).fill(['played', 1]),
    );
    expect(await query(database, 'select id from logs where parent = $1', [id])).toHaveLength(
      played.length,
    );
    for (const match of played.flatMap(({ matches }) => matches)) {
      const ours = acknowledged.filter((move) => move.id === match).map(({ id, ...move }) => move);
      expect(await clients[1].moves(match)).toEqual(expect.arrayContaining(ours));
    }
  };
}
