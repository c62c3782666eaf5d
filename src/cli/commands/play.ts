import { Command, Option } from 'commander';
import { PRESET_NAMES } from '../../games/catalog.ts';
import { LEVELS } from '../../match/log.ts';
import { examples } from '../examples.ts';
import { choiceOf, ruleOption } from '../options.ts';
import type { PlayOptions } from '../play/play.ts';

export function playCommand(): Command {
  return new Command('play')
    .description('play in the terminal: against the computer, at one keyboard, or at a link')
    .argument('[preset]', `${PRESET_NAMES.join(', ')}; or a link, in quotes`, 'classic')
    .option('--computer <level>', `${LEVELS.join(', ')} (default: hard)`, choiceOf(LEVELS))
    .addOption(new Option('--two-players', 'two people at this keyboard').conflicts('computer'))
    .addOption(ruleOption())
    .option('--first <who>', 'who starts: me or them (default: drawn)', choiceOf(['me', 'them']))
    .option('--seed <seed>', 'repeat a game: the same fleets, and the same computer')
    .option('--name <name>', 'your name (default at a link: your login name)')
    .addHelpText(
      'after',
      examples(
        'regatta play',
        'regatta play salvo --computer expert',
        'regatta play kayles --two-players --rule pins=15',
        'regatta play "http://127.0.0.1:3000/m/ID#invite=INVITE" --name Ada',
      ),
    )
    .action(async (presetOrLink: string, options: PlayOptions) => {
      const { play } = await import('../play/play.ts');
      await play(presetOrLink, options);
    });
}
