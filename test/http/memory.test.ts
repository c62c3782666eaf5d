// Wherever one game follows another, `expert` takes along the fleets that it was shown.
import { describe, expect, onTestFinished, test } from 'vitest';
import { LocalHandle } from '../../src/client/local-handle.ts';
import { chooseMove } from '../../src/computer/choose-move.ts';
import { chooseVariant } from '../../src/games/catalog.ts';
import { newMatch } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';
import { startedTournament } from '../support/tournaments.ts';

const PLAYERS = [{ name: 'North' }, { computer: 'expert' }];
const fleetOf = (text) => text.split(' ').map((ship) => ship.split('-'));
const FLEET = fleetOf('B2-F2 H3-H6 C5-C7 E9-G9 J9-J10');
/** Seven misses rule out all the other ways to turn or mirror a fleet. A stranger needs about 45. */
const KNOWN_BY_HEART = 28;

describe('on a server', () => {
  async function serve() {
    const server = await startTestServer();
    onTestFinished(() => server.close());
    return server;
  }

  async function nextTurn(player) {
    const { turns } = await player.turns({ wait: 30 });
    return turns[0];
  }

  async function placeAndResign(player) {
    const { id } = await player.move(await nextTurn(player), { place: FLEET });
    await player.resign(id);
    return id;
  }

  /** Fires at random, and counts the computer's shots. */
  async function shotsToSink(player) {
    const { id } = await player.move(await nextTurn(player), { place: FLEET });
    for (;;) {
      const match = await player.match(id);
      if (match.status.state === 'over') return match.view.boards[match.you].shots.length;
      if (!match.status.toMove.includes(match.you)) {
        await player.match(id, { after: match.revision, wait: 30 });
      } else await player.move(match, chooseMove(match, { level: 'easy' }));
    }
  }

  test('over rematches and a restart, and no view tells of it', async () => {
    const server = await serve();
    const [player] = (await newMatch(server.client, { players: PLAYERS })).players;
    await player.rematch(await placeAndResign(player));
    const { next } = await player.rematch(await placeAndResign(player));
    await server.restart();
    expect(JSON.stringify(await server.client.match(next))).not.toContain('J10');
    expect(await shotsToSink(player)).toBeLessThanOrEqual(KNOWN_BY_HEART);
  });

  test('over the games of a best-of and a restart', async () => {
    const server = await serve();
    const request = { preset: 'classic', entrants: PLAYERS, bestOf: 5 };
    const [player] = (await startedTournament(server.client, request)).players;
    await placeAndResign(player);
    await server.restart();
    await placeAndResign(player);
    expect(await shotsToSink(player)).toBeLessThanOrEqual(KNOWN_BY_HEART);
  });
});

describe('on a device', () => {
  const variant = chooseVariant('classic').value;

  /** The fleets that the computer is told of in the game that is wished for. */
  async function seenIn(wish) {
    const saved = JSON.parse(JSON.stringify(LocalHandle.create(wish).save()));
    const asked = [];
    const think = (question) => new Promise(() => asked.push(question));
    onTestFinished(LocalHandle.load(saved, { think }).value.subscribe(() => {}));
    await expect.poll(() => asked).toHaveLength(1);
    return asked[0].seen;
  }

  async function placed(wish, fleet = FLEET, options = {}) {
    const handle = LocalHandle.create(wish, options);
    await handle.play(0, { place: fleet });
    return handle;
  }

  test('a rematch is saved with the fleets, oldest first', async () => {
    const other = FLEET.with(4, ['A9', 'A10']);
    const first = await placed({ variant, players: PLAYERS });
    await first.resign(0);
    const saves = [];
    const second = await placed(first.sequel(), other, { onSave: (saved) => saves.push(saved) });
    await second.resign(0);
    await second.rematch();
    const { setup } = saves.find((saved) => saved.setup.id !== second.id);
    expect(await seenIn(setup)).toEqual([FLEET, other]);
  });

  test('a game that has not ended shows nothing, nor does a fleet that was taken back', async () => {
    const handle = await placed({ variant, players: PLAYERS });
    expect(await seenIn(handle.sequel())).toEqual([]);
    await handle.rewind(0);
    await handle.resign(0);
    expect(await seenIn(handle.sequel())).toEqual([]);
  });
});
