import { Command } from 'commander';
import { examples } from '../examples.ts';
import { botCheckCommand } from './bot-check.ts';
import { botConnectCommand } from './bot-connect.ts';

export function botCommand(): Command {
  return new Command('bot')
    .description('check a bot, or connect it to a match or a tournament')
    .addCommand(botCheckCommand())
    .addCommand(botConnectCommand())
    .addHelpText(
      'after',
      examples(
        'regatta bot check -- python3 bot.py',
        'regatta bot connect "LINK" -- python3 bot.py',
      ),
    );
}
