import { Command, Option } from 'commander';
import type { CheckOptions } from '../../bots/check.ts';
import { either } from '../../core/words.ts';
import { GAME_NAMES } from '../../games/catalog.ts';
import { examples } from '../examples.ts';
import { addBotOptions, choiceOf, countUpTo, passOptionsToProgram } from '../options.ts';
import { sandboxOption } from '../sandbox-option.ts';
import { starterOption } from './submissions.ts';

const WIDTH = 78;

export function botCheckCommand(): Command {
  const command = new Command('check')
    .description('try a bot on each preset and explain its faults; exits 1 if it has any')
    .usage('[options] -- <command...>')
    .argument('<command...>', "the program and its arguments, or a bot's file or folder")
    .option('--game <game>', `only ${either(GAME_NAMES)}`, choiceOf(GAME_NAMES))
    .option('--games <n>', 'games for each preset', countUpTo(100_000), 2)
    .addOption(new Option('--preset <preset>', 'only this preset').conflicts('game'))
    .addOption(starterOption())
    .addOption(sandboxOption());
  return addBotOptions(passOptionsToProgram(command))
    .addHelpText(
      'after',
      examples(
        'regatta bot check -- python3 bot.py',
        'regatta bot check --game battleship -- node bot.mjs',
      ),
    )
    .action(async (program: string[], options: CheckOptions) => {
      const { check } = await import('../../bots/check.ts');
      const { terminalGameOf } = await import('../games/catalog.ts');
      const passed = await check(program, options, (match) =>
        terminalGameOf(match).draw(
          { mode: 'remote', match, moves: [], mover: undefined, deadline: undefined },
          WIDTH,
        ),
      );
      if (!passed) process.exitCode = 1;
    });
}
