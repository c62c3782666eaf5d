import { chooseMove } from '../../src/computer/choose-move.ts';

export const FLEET = [
  ['A1', 'E1'],
  ['A2', 'D2'],
  ['A3', 'C3'],
  ['A4', 'C4'],
  ['A5', 'B5'],
];

/** A match between two named players in which seat 0 starts, with a client for each seat. */
export async function newMatch(client, request = {}) {
  const { id, seats } = await client.createMatch({
    preset: 'classic',
    players: [{ name: 'North' }, { name: 'South' }],
    first: 0,
    ...request,
  });
  const players = seats.map(({ token }) => client.as(token));
  return {
    id,
    seats,
    players,
    /** Names no revision. */
    move: (seat, move) => players[seat].move({ id }, move),
  };
}

export async function placedMatch(client, request = {}) {
  const match = await newMatch(client, request);
  await match.move(0, { place: FLEET });
  await match.move(1, { place: FLEET });
  return match;
}

/** Plays all that a token owes, as a bot would. */
export async function playUntilDone(player, seed = 1) {
  for (;;) {
    const { turns, done } = await player.turns({ wait: 30 });
    if (done) return;
    for (const turn of turns) await player.move(turn, chooseMove(turn, { level: 'medium', seed }));
  }
}
