import { Argument, Command } from 'commander';
import type { CheckOptions } from '../../checker/check.ts';
import { EXERCISE_NAMES, type ExerciseName } from '../../checker/names.ts';
import { examples } from '../examples.ts';
import { countUpTo, seconds, separatorOption } from '../options.ts';
import { sandboxOption } from '../sandbox-option.ts';
import { gradebookOption, starterOption } from './submissions.ts';

const NOTES = `
A check overwrites the current game of a server that is given by its URL.

The exit status is 0 if all that is required holds, 1 if something does not,
and 2 if a target cannot be reached or started.`;

export function checkCommand(): Command {
  return new Command('check')
    .description("judge your own solution to an exercise, or a whole class's")
    .addArgument(new Argument('<exercise>', 'which exercise').choices(EXERCISE_NAMES))
    .argument('<target...>', "a base URL, a solution's folder or file, or a class's download")
    .option('--extras', "count the exercise's extra tasks as requirements")
    .option('--strict', "also fail on extra tasks, and on differences from Regatta's own answers")
    .option('--weights <file>', 'what each requirement is worth, in lines such as "overlap,2"')
    .option('--routes <file>', "the solution's own routes, where the exercise leaves them open")
    .option('--start <command>', 'start each server with this (default: by convention)')
    .option('--setup <command>', 'run this first, with the network, such as "npm install"')
    .option(
      '--port <n>',
      'given to a started server as PORT; it may listen on any',
      countUpTo(65_535),
    )
    .option('--jobs <n>', 'solutions at once (default: one for each core)', countUpTo(256))
    .option('--allow-network', "let solutions reach this machine's network, one at a time")
    .addOption(sandboxOption())
    .addOption(starterOption())
    .option('--seed <seed>', 'decides the random games (default: a new one)')
    .option('--json', 'print the result as JSON')
    .option('--junit <file>', 'also write the result as JUnit XML')
    .option('--csv <file>', 'also write the marks for a spreadsheet')
    .addOption(separatorOption())
    .addOption(gradebookOption())
    .option('--feedback <folder>', 'also write a page for each student, and an index for you')
    .option('--seconds-per-request <n>', 'time limit for an answer', seconds, 2)
    .option(
      '--seconds-to-start <n>',
      'time limit for listening (default: 30), or for loading a class (default: 5)',
      seconds,
    )
    .addHelpText('after', NOTES)
    .addHelpText(
      'after',
      examples(
        'regatta check one-endpoint http://localhost:5000',
        'regatta check battleship-class app/main.py --strict',
        'regatta check one-endpoint download.zip --csv marks.csv --feedback feedback',
        'regatta check blinkayles students/* --start "npm start" --port 4567 --csv marks.csv',
      ),
    )
    .action(async (exercise: ExerciseName, targets: string[], options: CheckOptions) => {
      const { check } = await import('../../checker/check.ts');
      process.exitCode = (await check(exercise, targets, options)) ?? process.exitCode;
    });
}
