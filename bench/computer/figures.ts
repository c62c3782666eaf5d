/** A running mean with its standard error. */
export class Sample {
  count = 0;
  max = Number.NEGATIVE_INFINITY;
  #sum = 0;
  #squares = 0;

  add(value: number): void {
    this.count++;
    this.max = Math.max(this.max, value);
    this.#sum += value;
    this.#squares += value * value;
  }

  get mean(): number {
    return this.#sum / this.count;
  }

  get error(): number {
    return Math.sqrt(Math.max(0, this.#squares / this.count - this.mean ** 2) / (this.count - 1));
  }

  format(digits = 2): string {
    return `${this.mean.toFixed(digits)} ± ${this.error.toFixed(digits)}`;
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

/** Counts from 0, and shows how far it is on a terminal, or every tenth of the way in a log. */
export function* withProgress(label: string, count: number, soFar?: Sample): Generator<number> {
  const { stderr } = process;
  const steps = stderr.isTTY ? 100 : 10;
  let shown = -1;
  for (let index = 0; index < count; index++) {
    const step = Math.floor((steps * index) / count);
    if (step > shown) {
      const mean = soFar && soFar.count > 1 ? `, mean ${soFar.format(3)}` : '';
      const line = `${label}: ${index} of ${count}${mean}`;
      stderr.write(stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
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
