import { Command } from 'commander';
import type { SeriesOptions } from '../../bots/series/series.ts';
import { examples } from '../examples.ts';
import { addSeriesOptions, countUpTo } from '../options.ts';
import { starterOption } from './submissions.ts';

export function arenaCommand(): Command {
  const command = new Command('arena')
    .description('play two bots against each other, with no server, and say which is stronger')
    .argument(
      '<a>',
      "a bot's file or folder, a command in quotes, or computer:LEVEL (easy, medium, hard or expert)",
    )
    .argument('<b>', 'its opponent, likewise')
    .addOption(starterOption());
  return addSeriesOptions(command, {
    games: { meaning: 'how many games to play', usual: 100, read: countUpTo(10_000_000) },
    seed: 'a new one',
  })
    .addHelpText(
      'after',
      examples(
        'regatta arena "python3 bot.py" computer:medium',
        'regatta arena "node new.mjs" "node old.mjs" --preset salvo --games 1000 --seed 1',
      ),
    )
    .action(async (a: string, b: string, options: SeriesOptions) => {
      const { arena } = await import('../../bots/arena/arena.ts');
      await arena([a, b], options);
    });
}
