import { Command } from 'commander';
import { examples } from '../examples.ts';
import { addViewerOptions, countUpTo } from '../options.ts';
import type { ReplayOptions } from '../viewing.ts';

export function replayCommand(): Command {
  const command = new Command('replay')
    .description('review the games of a file in the browser')
    .argument('<file>', 'written by --save, in the arena or a league')
    .option('--game <n>', 'link to this game', countUpTo(1e9))
    .option('--move <n>', 'and to this move of it', countUpTo(1e9));
  return addViewerOptions(command, 0)
    .addHelpText(
      'after',
      examples('regatta replay games.jsonl', 'regatta replay games.jsonl --game 3 --move 17'),
    )
    .action(async (file: string, options: ReplayOptions) => {
      const { replay } = await import('../viewing.ts');
      await replay(file, options);
    });
}
