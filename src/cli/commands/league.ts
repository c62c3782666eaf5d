import { Command } from 'commander';
import type { RunOptions } from '../../bots/league/run.ts';
import type { ViewerOptions } from '../../server/viewer.ts';
import { interruption } from '../../system/interruption.ts';
import { examples } from '../examples.ts';
import { addContestOptions, addViewerOptions } from '../options.ts';

export function leagueCommand(): Command {
  const command = new Command('league')
    .description('play every pair of bots in a folder, and rank them; they run with no sandbox')
    .argument('<folder>', 'each file or subfolder in it is an entry')
    .option('--with <computer>', 'add computer:LEVEL as a yardstick; may be repeated', collect)
    .option('--csv <file>', 'write the marks to a file')
    .option('--again <entry>', "play an entry's games again; may be repeated", collect)
    .option('--serve', 'show the league on a page, and play entries as they arrive');
  addViewerOptions(command, 3100);
  return addContestOptions(command, {
    games: { meaning: 'games for each pair', usual: 40, most: 10_000 },
    seed: "that of the folder's first run",
  })
    .addHelpText(
      'after',
      examples(
        'regatta league class --with computer:medium --csv marks.csv',
        'regatta league class --serve --lan',
      ),
    )
    .action(async (folder: string, options: RunOptions & ViewerOptions & { serve?: true }) => {
      if (options.serve || options.lan) {
        const { serveLeague } = await import('../viewing.ts');
        return serveLeague(folder, options);
      }
      const { runLeague } = await import('../../bots/league/run.ts');
      return runLeague(folder, options, interruption());
    });
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value.normalize()];
}
