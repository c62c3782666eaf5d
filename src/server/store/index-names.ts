import { type NameRow, nameRows, type ToJson } from './names.ts';
import { type Database, inChunks } from './tables.ts';

const LOGS_AT_ONCE = 1000;

/** Lets the database pass over the entries that cannot hold a name, which are nearly all. */
export const MAY_HOLD_A_NAME = '%"name":%';

export async function addNames(database: Database, rows: readonly NameRow[]): Promise<void> {
  for (const chunk of inChunks(rows)) {
    const insert = database.insertInto('names').values(chunk);
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
  }
}

/** For a migration that changes what is indexed, once any journal is filed. A damaged log is passed over. */
export async function indexAllNames(database: Database, toJson: ToJson): Promise<void> {
  for (let after = ''; ; ) {
    const logs = await database
      .selectFrom('logs')
      .select(['id as log_id', 'setup as body'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(LOGS_AT_ONCE)
      .execute();
    if (logs.length === 0) return;
    const last = logs.at(-1)!.log_id;
    const entries = await database
      .selectFrom('entries')
      .select(['log_id', 'body'])
      .where('log_id', '>', after)
      .where('log_id', '<=', last)
      .where('body', 'like', MAY_HOLD_A_NAME)
      .execute();
    const rows = [...logs, ...entries].flatMap(({ log_id, body }) =>
      nameRows(log_id, parseUnlessDamaged(body), toJson),
    );
    await addNames(database, rows);
    after = last;
  }
}

export function parseUnlessDamaged(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
