import { Command } from 'commander';
import { databaseOption, linkOriginOption } from '../database-option.ts';
import { examples } from '../examples.ts';

export function hostCommand(): Command {
  return new Command('host')
    .description("make a link to the host's page, which shows and deletes what is stored")
    .addOption(databaseOption())
    .addOption(linkOriginOption())
    .addHelpText('after', examples('regatta host --database class.db'))
    .action(async (options: { database: string; publicUrl: string }) => {
      const { replaceHostToken } = await import('../../server/host/key.ts');
      const { openStore } = await import('../../server/store/open.ts');
      const store = await openStore(options.database, 'visitor');
      const token = await replaceHostToken(store).finally(() => store.close());
      console.log(`${options.publicUrl.replace(/\/+$/, '')}/host#token=${token}`);
      console.error(
        'Whoever has this link can delete everything. Any earlier one has stopped working.',
      );
    });
}
