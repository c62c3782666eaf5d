import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seeded } from '../../src/core/random.ts';
import { audit } from './audit.ts';
import { Load, ROOM_SHOTS } from './load.ts';
import type { Fault, Site } from './site.ts';
import { Visitor } from './visitor.ts';

export interface SoakOptions {
  readonly seed: string;
  readonly faults: number;
  readonly secondsPerMove: number;
  /** No fault begins after this. */
  readonly minutes: number;
  /** Hears of each fault once it is over. */
  readonly onFault?: (name: string, from: number, to: number) => void;
}

export interface SoakReport {
  readonly struck: Record<string, number>;
  readonly played: Record<string, number>;
  readonly broken: readonly string[];
}

/** How long the games and the audit may take after the last fault. */
const WINDING_DOWN_MS = 5 * 60_000;

/** Plays on a site while faults strike it, and then checks what it kept. */
export async function soak(site: Site, options: SoakOptions): Promise<SoakReport> {
  const limit = AbortSignal.timeout(options.minutes * 60_000 + WINDING_DOWN_MS);
  const ended = new AbortController();
  let visitors = 0;
  const signal = AbortSignal.any([limit, ended.signal]);
  const visitor = (): Visitor => new Visitor(site.urls, visitors++, signal);
  const load = new Load(visitor, options.secondsPerMove);

  const broken: string[] = [];
  let striking = true;
  const playing = Promise.all(
    [
      () => load.match({ name: 'South' }),
      () => load.match({ name: 'South' }),
      () => load.match({ computer: 'easy' }),
      () => load.desertedMatch(),
      () => load.tournament(),
      () => load.room(),
    ].map(async (play) => {
      while (striking && !signal.aborted) {
        await play().catch((error: Error) => broken.push(error.message));
      }
    }),
  );
  try {
    const struck = await strike(site, options);
    striking = false;
    await playing;
    await Promise.all(site.servers.map((server) => server.restart('SIGKILL')));
    broken.push(...(await audit(site, visitor(), load.answered)));
    const { matches, tournaments, rooms } = load.answered;
    const played = {
      moves: [...matches.values()].reduce((sum, knocks) => sum + knocks.size, 0),
      matches: matches.size,
      tournaments: tournaments.length,
      'shots in rooms': rooms.length * ROOM_SHOTS,
    };
    return { struck, played, broken };
  } finally {
    ended.abort();
  }
}

/** The seed decides the faults, their order and their lengths. It cannot decide what they hit. */
async function strike(site: Site, options: SoakOptions): Promise<Record<string, number>> {
  const random = seeded(options.seed);
  const between = (least: number, most: number): number => least + random.below(most - least + 1);
  // Most are brief, and a few outlast every one of the server's timeouts.
  const length = (kind = between(1, 100)): number =>
    kind <= 85 ? between(50, 1500) : kind <= 97 ? between(1500, 5000) : between(5000, 12_000);

  const lots = site.faults.flatMap((fault) => Array<Fault>(fault.weight).fill(fault));
  const struck: Record<string, number> = {};
  const deadline = performance.now() + options.minutes * 60_000;
  for (let left = options.faults; left > 0 && performance.now() < deadline; ) {
    await sleep(between(200, 2000));
    const [first, second] = [pick(lots, random), pick(lots, random)];
    const together = left > 1 && first.target !== second.target && between(1, 3) === 1;
    const faults = together ? [first, second] : [first];
    await Promise.all(
      faults.map(async (fault) => {
        const from = Date.now();
        await fault.strike(length());
        options.onFault?.(fault.name, from, Date.now());
      }),
    );
    for (const { name } of faults) struck[name] = (struck[name] ?? 0) + 1;
    left -= faults.length;
  }
  return struck;
}
