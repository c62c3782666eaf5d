import { Command } from 'commander';
import type { ArenaOptions } from '../../bots/arena/arena.ts';
import { examples } from '../examples.ts';
import { addBotOptions, countUpTo, ruleOption } from '../options.ts';

export function arenaCommand(): Command {
  const command = new Command('arena')
    .description('play two bots against each other, with no server, and say which is stronger')
    .argument('<a>', 'a command in quotes, or computer:LEVEL (easy, medium, hard or expert)')
    .argument('<b>', 'its opponent, likewise')
    .option('--preset <preset>', 'the rules to play by', 'classic')
    .addOption(ruleOption())
    .option('--games <n>', 'how many games to play', countUpTo(10_000_000), 100)
    .option('--seed <seed>', "decides random fleets and the computer's moves (default: a new one)")
    .option('--jobs <n>', 'games at once (default: one for each core)', countUpTo(256))
    .option('--save <file>', 'write the games to a file, as JSON lines')
    .option('--json', 'print the result as JSON');
  return addBotOptions(command)
    .addHelpText(
      'after',
      examples(
        'regatta arena "python3 bot.py" computer:medium',
        'regatta arena "node new.mjs" "node old.mjs" --preset salvo --games 1000 --seed 1',
      ),
    )
    .action(async (a: string, b: string, options: ArenaOptions) => {
      const { arena } = await import('../../bots/arena/arena.ts');
      await arena([a, b], options);
    });
}
