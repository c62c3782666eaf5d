import { Command } from 'commander';
import type { RunOptions } from '../../bots/league/run.ts';
import { USUAL_TRIALS } from '../../marks/mark.ts';
import type { ViewerOptions } from '../../server/viewer.ts';
import { interruption } from '../../system/interruption.ts';
import { examples } from '../examples.ts';
import {
  addSeriesOptions,
  addViewerOptions,
  countUpTo,
  separatorOption,
  upTo,
} from '../options.ts';
import { gradebookOption, starterOption } from './submissions.ts';

export function leagueCommand(): Command {
  const command = new Command('league')
    .description("mark a class's bots, and play every pair of them")
    .argument('<folder>', 'the folder or the zip, as it was downloaded or collected')
    .option('--mark-games <n>', "games for each entry's mark", countUpTo(10_000), USUAL_TRIALS)
    .option('--csv <file>', 'write the marks to a file')
    .addOption(separatorOption())
    .addOption(gradebookOption())
    .addOption(starterOption())
    .option('--with <computer>', 'add computer:LEVEL as a yardstick; may be repeated', collect)
    .option('--again <entry>', "play an entry's games again; may be repeated", collect)
    .option('--serve', 'show the league on a page, and play entries as they arrive');
  addViewerOptions(command, 3100);
  return addSeriesOptions(command, {
    games: { meaning: 'games for each pair; 0 for the marks alone', usual: 40, read: upTo(10_000) },
    seed: "that of the folder's first run",
  })
    .addHelpText(
      'after',
      examples(
        'regatta league class.zip --games 0 --csv marks.csv --gradebook grades.csv',
        'regatta league class --serve --lan',
      ),
    )
    .action(async (folder: string, given: RunOptions & ViewerOptions & { serve?: true }) => {
      const takesTaskRules = command.getOptionValueSource('preset') === 'default';
      const options = { ...given, takesTaskRules };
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
