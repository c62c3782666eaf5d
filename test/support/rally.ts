import { expect } from 'vitest';
import { newMatch } from './matches.ts';

/** Long games of Kayles, played as fast as they go, with a tally of what was acknowledged. */
export class Rally {
  #games = [];
  #moves = 0;

  static async open(client, matches) {
    const rally = new Rally();
    const open = () => newMatch(client, { preset: 'kayles', rules: { pins: 1000 } });
    const opened = await Promise.all(Array.from({ length: matches }, open));
    rally.#games = opened.map(({ id, seats }) => ({ id, seats, acknowledged: 0 }));
    return rally;
  }

  /** Moves go to the servers in turn. One that got no answer is sent again by the next call. */
  async playUntilFailure(clients) {
    await Promise.allSettled(
      this.#games.map(async (game) => {
        for (let ply = game.acknowledged; ply < 1000; ply++) {
          const player = clients[ply % clients.length].as(game.seats[ply % 2].token);
          await player.move({ id: game.id, revision: ply }, { knock: [ply] });
          game.acknowledged = ply + 1;
          this.#moves++;
        }
      }),
    );
  }

  async waitForMoves(count) {
    const wanted = this.#moves + count;
    await expect.poll(() => this.#moves, { interval: 1 }).toBeGreaterThanOrEqual(wanted);
  }

  async expectNothingLost(client) {
    for (const { id, acknowledged } of this.#games) {
      const { plies, view } = await client.match(id);
      expect([acknowledged, acknowledged + 1]).toContain(plies);
      expect(view.row).toBe('x'.repeat(plies).padEnd(1000, '!'));
    }
  }
}
