import { setTimeout as sleep } from 'node:timers/promises';
import type { CreatedMatch, Turns } from '../../src/wire/match-answers.ts';
import type { CreatedTournament } from '../../src/wire/tournament-answers.ts';
import type { Visitor } from './visitor.ts';

const THINKING_MS = 150;
const FORMATS = ['round-robin', 'single-elimination', 'double-elimination', 'swiss'];
export const ROOM_SHOTS = 10;

/** All that the servers said they had stored. */
export class Answered {
  /** For each match, the pin that was knocked at each ply. */
  readonly matches = new Map<string, Map<number, number>>();
  readonly tournaments: string[] = [];
  readonly rooms: string[] = [];
  /** Matches whose players never move, to show that clocks do run out. */
  readonly deserted: string[] = [];
}

/** Each method plays one thing to its end, as a client that retries whatever got no answer. */
export class Load {
  readonly answered = new Answered();
  readonly #visitor: () => Visitor;
  readonly #kayles: object;
  #rooms = 0;

  constructor(visitor: () => Visitor, secondsPerMove: number) {
    this.#visitor = visitor;
    this.#kayles = { preset: 'kayles', secondsPerMove };
  }

  async match(opponent: object): Promise<void> {
    const { id, seats } = await this.#create({ rules: { pins: 40 } }, opponent);
    this.answered.matches.set(id, new Map());
    await this.#playAll(seats);
  }

  async desertedMatch(): Promise<void> {
    const { id } = await this.#create({ secondsPerMove: 1 }, { name: 'South' });
    this.answered.deserted.push(id);
    await sleep(2000);
  }

  async tournament(): Promise<void> {
    const organiser = this.#visitor();
    const body = {
      ...this.#kayles,
      name: 'Soak',
      format: FORMATS[this.answered.tournaments.length % FORMATS.length],
      rules: { pins: 6 },
      count: 5,
      entrants: [{ computer: 'easy' }, { computer: 'easy' }],
    };
    const created = await organiser.ask<CreatedTournament>('POST', '/api/v1/tournaments', { body });
    const { id, organiserToken: token, entrants } = created!;
    this.answered.tournaments.push(id);
    await Promise.all([
      this.#playAll(entrants),
      organiser.ask('POST', `/api/v1/tournaments/${id}/start`, { token, tolerate: [409] }),
    ]);
  }

  /** Sinks one long ship. A shot that is sent twice changes nothing. */
  async room(): Promise<void> {
    const visitor = this.#visitor();
    const room = `soak-${this.#rooms++}`;
    const path = `/rooms/${room}/battleship`;
    // Starting a game is not safe to repeat: a first try that arrived late would wipe the shots.
    const ships = [{ x: 0, y: 0, size: ROOM_SHOTS, direction: 'H' }];
    if (!(await visitor.askOnce('POST', path, { body: { ships } }))) return sleep(THINKING_MS);
    for (let x = 0; x < ROOM_SHOTS; x++) {
      await visitor.ask('PUT', path, { body: { x, y: 0 } });
      await sleep(THINKING_MS);
    }
    this.answered.rooms.push(room);
  }

  async #create(settings: object, opponent: object): Promise<CreatedMatch> {
    const body = { ...this.#kayles, ...settings, players: [{ name: 'North' }, opponent] };
    return (await this.#visitor().ask<CreatedMatch>('POST', '/api/v1/matches', { body }))!;
  }

  async #playAll(holders: readonly { token?: string | null }[]): Promise<void> {
    await Promise.all(holders.map(({ token }) => token && this.#play(token)));
  }

  async #play(token: string): Promise<void> {
    const visitor = this.#visitor();
    for (;;) {
      const owed = (await visitor.ask<Turns>('GET', '/api/v1/turns?wait=0.5', { token }))!;
      if (owed.done) return;
      for (const { id, revision, ply, view } of owed.turns) {
        await sleep(THINKING_MS);
        const pin = (view as { row: string }).row.indexOf('!');
        const body = { move: { knock: [pin] }, revision };
        const path = `/api/v1/matches/${id}/moves`;
        // A match that was lost on time refuses the move, and the audit reports it.
        if (!(await visitor.ask('POST', path, { token, body, tolerate: [409] }))) continue;
        const { matches } = this.answered;
        matches.set(id, (matches.get(id) ?? new Map()).set(ply + 1, pin));
      }
    }
  }
}
