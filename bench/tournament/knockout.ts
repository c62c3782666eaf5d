// A knockout of computers on a real server, and what other users of that server notice meanwhile.
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../../src/client/client.ts';
import { startServerProcess } from '../../test/support/process.ts';

const IDLE_MS = 3000;
const PAUSE_MS = 50;
const GIVE_UP_MS = 15 * 60 * 1000;

type Latencies = Record<string, number[]>;

/** Someone who plays Kayles against the computer and follows the tournament, until told to stop. */
async function visit(client: Client, tournament: string, stop: AbortSignal): Promise<Latencies> {
  const latencies: Latencies = {};
  const timed = async <T>(name: string, request: () => Promise<T>): Promise<T> => {
    const began = performance.now();
    const answer = await request();
    latencies[name] ??= [];
    latencies[name].push(performance.now() - began);
    return answer;
  };
  for (let round = 0; !stop.aborted; round++) {
    const players = [{ name: 'Visitor' }, { computer: 'medium' }] as const;
    const { id, seats } = await client.createMatch({ preset: 'kayles', players, first: 0 });
    const visitor = client.as(seats[0].token);
    await timed('a move', () => visitor.move({ id, revision: 0 }, { knock: [0] }));
    await timed("the computer's reply", () => visitor.match(id, { after: 1, wait: 60 }));
    if (round % 10 === 0) await timed('the whole bracket', () => client.tournament(tournament));
    await sleep(PAUSE_MS);
  }
  return latencies;
}

function report(title: string, latencies: Latencies): void {
  console.log(title);
  for (const [name, times] of Object.entries(latencies)) {
    const sorted = times.toSorted((a, b) => a - b);
    const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(0);
    const figures = `p50 ${at(0.5)} ms, p99 ${at(0.99)} ms, worst ${at(1)} ms`;
    console.log(`  ${name.padEnd(24)}${figures} (${sorted.length} requests)`);
  }
}

export async function benchKnockout(size: number): Promise<void> {
  const server = await startServerProcess({ args: ['--creations-per-minute', '0'] });
  try {
    const client = new Client(server.url);
    const entrants = Array.from({ length: size }, () => ({ computer: 'medium' as const }));
    const cup = await client.createTournament({ name: 'Bench', preset: 'classic', entrants });
    report('Before the start', await visit(client, cup.id, AbortSignal.timeout(IDLE_MS)));

    const over = new AbortController();
    const visiting = visit(client, cup.id, over.signal);
    const began = performance.now();
    let view = await client.as(cup.organiserToken).desk(cup.id).start();
    while (view.state !== 'over' && performance.now() - began < GIVE_UP_MS) {
      await sleep(500);
      view = await client.tournament(cup.id);
    }
    const seconds = (performance.now() - began) / 1000;
    over.abort();
    report('During the tournament', await visiting);
    if (view.state !== 'over') throw new Error(`It had not ended after ${seconds.toFixed(0)} s.`);

    const matches = view.pairings.flatMap((pairing) => pairing.matches);
    let moves = 0;
    for (const id of matches) moves += (await client.match(id)).plies;
    console.log(
      `${size} medium computers played ${matches.length} games of classic, ${moves} moves, in ${seconds.toFixed(1)} s.`,
    );
  } finally {
    await server.close();
  }
}
