import { sql } from 'kysely';
import type { LogKind, Run } from './records.ts';
import type { Database } from './tables.ts';

export interface StoredCode {
  readonly kind: LogKind;
  readonly id: string;
  /** The invite, in a form that only the code opens. Empty for a class. */
  readonly sealed: string;
  readonly until: number;
}

export interface Allowance {
  readonly most: number;
  readonly withinMs: number;
}

/** The short codes that are live, and how many wrong ones each address has sent lately. */
export class StoredCodes {
  readonly #db: Database;
  readonly #run: Run;

  constructor(database: Database, run: Run) {
    this.#db = database;
    this.#run = run;
  }

  /** False if the code is live for something else. For the same thing, it sets a new end. */
  async claim(hash: string, { id, ...code }: StoredCode, now: number): Promise<boolean> {
    const values = { ...code, log_id: id };
    const isFree = sql<boolean>`codes.until <= ${now} or (codes.log_id = ${id} and codes.sealed = ${code.sealed})`;
    const [written] = await this.#run(
      this.#db
        .insertInto('codes')
        .values({ hash, ...values })
        .onConflict((conflict) => conflict.column('hash').doUpdateSet(values).where(isFree)),
    );
    return Boolean(written?.numInsertedOrUpdatedRows);
  }

  async find(hash: string, now: number): Promise<StoredCode | undefined> {
    const codes = this.#db.selectFrom('codes').select(['kind', 'log_id as id', 'sealed', 'until']);
    return (await this.#run(codes.where('hash', '=', hash).where('until', '>', now)))[0];
  }

  /** False, with nothing written, if the address has used up its allowance. */
  async countWrong(address: string, now: number, { most, withinMs }: Allowance): Promise<boolean> {
    const hasLapsed = sql<boolean>`wrong_codes.until <= ${now}`;
    const [written] = await this.#run(
      this.#db
        .insertInto('wrong_codes')
        .values({ address, tries: 1, until: now + withinMs })
        .onConflict((conflict) =>
          conflict
            .column('address')
            .doUpdateSet({
              tries: sql`case when ${hasLapsed} then 1 else wrong_codes.tries + 1 end`,
              until: sql`case when ${hasLapsed} then excluded.until else wrong_codes.until end`,
            })
            .where(sql<boolean>`${hasLapsed} or wrong_codes.tries < ${most}`),
        ),
    );
    return Boolean(written?.numInsertedOrUpdatedRows);
  }

  /** In milliseconds: 0 unless the address has used up its allowance. */
  async barredFor(address: string, now: number, { most }: Allowance): Promise<number> {
    const own = this.#db.selectFrom('wrong_codes').select('until').where('address', '=', address);
    const [row] = await this.#run(own.where('tries', '>=', most));
    return Math.max(0, (row?.until ?? 0) - now);
  }

  async deleteExpired(now: number): Promise<void> {
    for (const table of ['codes', 'wrong_codes'] as const) {
      await this.#run(this.#db.deleteFrom(table).where('until', '<=', now));
    }
  }
}
