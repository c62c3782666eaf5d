export interface Mean {
  readonly mean: number;
  /** Its standard error. */
  readonly error: number;
}

export function formatMean({ mean, error }: Mean, digits = 2): string {
  return `${mean.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

/** Fewer values than this say too little about how they depend on luck. */
const ENOUGH_TO_ADJUST = 30;

/**
 * A running mean with its standard error. Each value may come with its `luck`, a number whose true
 * mean is 0. What the luck explains is then taken out of the mean, by a least-squares line.
 */
export class Sample implements Mean {
  count = 0;
  max = Number.NEGATIVE_INFINITY;
  #sum = 0;
  #squares = 0;
  #luck = 0;
  #luckSquares = 0;
  #products = 0;

  add(value: number, luck = 0): void {
    this.count++;
    this.max = Math.max(this.max, value);
    this.#sum += value;
    this.#squares += value * value;
    this.#luck += luck;
    this.#luckSquares += luck * luck;
    this.#products += value * luck;
  }

  get mean(): number {
    return (this.#sum - this.#slope * this.#luck) / this.count;
  }

  get error(): number {
    const spread = this.#squares - this.#sum ** 2 / this.count - this.#slope * this.#covariation;
    return Math.sqrt(Math.max(0, spread) / this.count / (this.count - 1));
  }

  get #covariation(): number {
    return this.#products - (this.#sum * this.#luck) / this.count;
  }

  get #slope(): number {
    const spread = this.#luckSquares - this.#luck ** 2 / this.count;
    return this.count >= ENOUGH_TO_ADJUST && spread > 0 ? this.#covariation / spread : 0;
  }

  format(digits = 2): string {
    return formatMean(this, digits);
  }
}

/**
 * Reports in ms the lesser of two upper bounds on this thread's work: the clock, which includes
 * other programs, and the process's CPU time, which includes V8's compiler and collector threads.
 */
export function timed<T>(work: () => T, report: (ms: number) => void): T {
  const before = process.cpuUsage();
  const began = performance.now();
  const result = work();
  const elapsed = performance.now() - began;
  const { user, system } = process.cpuUsage(before);
  report(Math.min(elapsed, (user + system) / 1000));
  return result;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export function formatMs(ms: number): string {
  return ms >= 10 ? ms.toFixed(0) : ms.toPrecision(2);
}

/** Counts from 0, and shows on a terminal how far it is. */
export function* withProgress(label: string, count: number, soFar?: Sample): Generator<number> {
  const { stderr } = process;
  let shown = -1;
  for (let index = 0; index < count; index++) {
    const step = Math.floor((100 * index) / count);
    if (stderr.isTTY && step > shown) {
      const mean = soFar && soFar.count > 1 ? `, mean ${soFar.format(3)}` : '';
      stderr.write(`\r\x1b[K${label}: ${index} of ${count}${mean}`);
      shown = step;
    }
    yield index;
  }
  if (stderr.isTTY) stderr.write('\r\x1b[K');
}

export type Row = readonly (string | number)[];

/** Prints each row of a Markdown table as soon as it is measured. */
export function printTable(title: string, header: Row, rows: Iterable<Row>): void {
  const print = (row: Row): void => console.log(`| ${row.join(' | ')} |`);
  console.log(`\n${title}\n`);
  print(header);
  print(header.map(() => '---'));
  for (const row of rows) print(row);
}
