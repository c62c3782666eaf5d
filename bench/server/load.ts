// The same load for every server: 50 matches at once, each 100 shots long.
import { readdirSync, readFileSync } from 'node:fs';

export const MATCHES_AT_ONCE = 50;
export const SHOTS_PER_MATCH = 100;

export interface Table {
  /** Resolves once the shot is answered and both seats have its live update. */
  fire(shot: number): Promise<void>;
  leave(): void;
}

export interface Contender {
  readonly name: string;
  /** The processes whose CPU time, with their children's, counts as the server's. */
  readonly pids: readonly number[];
  /** A match with both fleets placed and both seats connected. */
  open(): Promise<Table>;
  close(): Promise<unknown>;
}

export interface Round {
  readonly movesPerSecond: number;
  readonly p50: number;
  readonly p99: number;
  readonly cpuMicros: number;
}

/** When a set was played, in µs by the monotonic clock that all processes share. */
type Span = readonly [from: number, to: number];

export const FLEET = [5, 4, 3, 3, 2].map((size, index) => ({ row: 2 * index, size }));

/** Each seat shoots through the top five rows, which sinks three ships and ends no game. */
export function targetOf(shot: number): { row: number; column: number } {
  const cell = Math.floor(shot / 2);
  return { row: Math.floor(cell / 10), column: cell % 10 };
}

/** Plays sets of matches for at least this long. Opening and leaving them is not measured. */
export async function runRound(
  contender: Contender,
  seconds: number,
): Promise<Round & { spans: Span[] }> {
  const latencies: number[] = [];
  const spans: Span[] = [];
  let elapsedMs = 0;
  let cpuSeconds = 0;
  while (elapsedMs < seconds * 1000) {
    const tables = await Promise.all(
      Array.from({ length: MATCHES_AT_ONCE }, () => contender.open()),
    );
    const cpuBefore = cpuSecondsOf(contender.pids);
    const began = micros();
    await within(120, Promise.all(tables.map((table) => play(table, latencies))));
    const ended = micros();
    spans.push([began, ended]);
    elapsedMs += (ended - began) / 1000;
    cpuSeconds += cpuSecondsOf(contender.pids) - cpuBefore;
    for (const table of tables) table.leave();
  }
  latencies.sort((a, b) => a - b);
  return {
    movesPerSecond: latencies.length / (elapsedMs / 1000),
    p50: latencies[Math.floor(latencies.length * 0.5)]!,
    p99: latencies[Math.floor(latencies.length * 0.99)]!,
    cpuMicros: (cpuSeconds * 1e6) / latencies.length,
    spans,
  };
}

export interface Figures extends Round {
  /** Its moves a second in each round. */
  readonly rates: readonly number[];
}

/** A warm-up and then interleaved rounds, reported as each contender's medians. */
export async function compare(
  contenders: readonly Contender[],
  { rounds, seconds }: { rounds: number; seconds: number },
): Promise<Figures[]> {
  const results = contenders.map((): Round[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      const result = await runRound(contender, seconds);
      if (round > 0) results[index]!.push(result);
      const label = round === 0 ? 'warm-up' : `round ${round}`;
      console.error(`${label}: ${contender.name}, ${Math.round(result.movesPerSecond)} moves/s`);
    }
  }
  return results.map((all) => {
    const median = (figure: keyof Round): number => medianOf(all.map((round) => round[figure]));
    return {
      rates: all.map(({ movesPerSecond }) => movesPerSecond),
      movesPerSecond: median('movesPerSecond'),
      p50: median('p50'),
      p99: median('p99'),
      cpuMicros: median('cpuMicros'),
    };
  });
}

/** One's rate over another's. A machine's speed drifts, so only rates of one round are divided. */
export function ratiosOf(figures: Figures, other: Figures): number[] {
  return figures.rates.map((rate, round) => rate / other.rates[round]!);
}

export function medianOf(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** Lets a table wait until both of its seats have seen a given step. */
export function bothSeats(): {
  saw(seat: number, step: number): void;
  reach(step: number): Promise<void>;
} {
  const seen = [-1, -1];
  let check = (): void => {};
  return {
    saw(seat, step) {
      seen[seat] = step;
      check();
    },
    reach: (step) =>
      new Promise((resolve) => {
        check = () => Math.min(...seen) >= step && resolve();
        check();
      }),
  };
}

async function play(table: Table, latencies: number[]): Promise<void> {
  for (let shot = 0; shot < SHOTS_PER_MATCH; shot++) {
    const sent = performance.now();
    await table.fire(shot);
    latencies.push(performance.now() - sent);
  }
}

function micros(): number {
  return Number(process.hrtime.bigint() / 1000n);
}

function within<T>(seconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`No end within ${seconds} s.`)),
      seconds * 1000,
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** From Linux's /proc, in ticks of 10 ms. */
function cpuSecondsOf(pids: readonly number[]): number {
  let ticks = 0;
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    const [, parent, ...fields] = statOf(pid);
    if (!pids.includes(Number(pid)) && !pids.includes(Number(parent))) continue;
    ticks += fields.slice(9, 13).reduce((sum, field) => sum + Number(field), 0);
  }
  return ticks / 100;
}

function statOf(pid: string): string[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
  } catch {
    return []; // It has exited meanwhile.
  }
}
