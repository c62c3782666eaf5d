import { Command } from 'commander';
import { unwrap } from '../../core/result.ts';
import { databaseOption, linkOriginOption } from '../database-option.ts';
import { examples } from '../examples.ts';

export function deskCommand(): Command {
  return new Command('desk')
    .description("make a new organiser's link for a tournament; the old one stops working")
    .argument('<id>', "the tournament's id, or any link to it")
    .addOption(databaseOption())
    .addOption(linkOriginOption())
    .addHelpText('after', examples('regatta desk ID --database class.db'))
    .action(async (given: string, options: { database: string; publicUrl: string }) => {
      const link = /^(https?:\/\/[^/]+)\/t\/(\w+)/.exec(given);
      const id = link?.[2] ?? given;
      const token = await replaceOrganiser(options.database, id);
      console.log(`${link?.[1] ?? options.publicUrl.replace(/\/+$/, '')}/t/${id}#token=${token}`);
      console.error(
        "Entrants' links still work, but the desk can show only those that it reissues.",
      );
    });
}

/** A running server notices, because it asks the database before it trusts any token. */
async function replaceOrganiser(database: string, id: string): Promise<string> {
  const { hashToken, newToken } = await import('../../server/ledger/secrets.ts');
  const { tournamentLedger } = await import('../../server/tournaments/tournament-ledger.ts');
  const { Chains } = await import('../../server/tournaments/chains.ts');
  const { openStore } = await import('../../server/store/open.ts');
  const token = newToken();
  const store = await openStore(database, 'visitor');
  try {
    unwrap(await new Chains(store, tournamentLedger(store)).replaceOrganiser(id, hashToken(token)));
    return token;
  } finally {
    await store.close();
  }
}
