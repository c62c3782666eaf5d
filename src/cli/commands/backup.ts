import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { databaseOption } from '../database-option.ts';
import { examples } from '../examples.ts';

export function backupCommand(): Command {
  return new Command('backup')
    .description('make a consistent copy of a SQLite database, even while it is in use')
    .argument('<file>', 'the copy to make')
    .addOption(databaseOption())
    .addHelpText('after', examples('regatta backup friday.db --database class.db'))
    .action(async (file: string, { database }: { database: string }) => {
      const { isUrl } = await import('../../server/store/open.ts');
      const { backUpSqlite } = await import('../../server/store/sqlite.ts');
      if (isUrl(database))
        throw new Error('This copies a SQLite file. For PostgreSQL, use pg_dump.');
      if (existsSync(file)) throw new Error(`${file} exists already: choose a new name.`);
      try {
        backUpSqlite(database, file);
      } catch (cause) {
        throw new Error(`Cannot copy ${database} to ${file}: ${(cause as Error).message}.`);
      }
      console.log(`Copied ${database} to ${file}.`);
    });
}
