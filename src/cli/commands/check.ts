import { Argument, Command } from 'commander';
import type { CheckOptions } from '../../checker/check.ts';
import { EXERCISE_NAMES, type ExerciseName } from '../../checker/names.ts';
import { examples } from '../examples.ts';
import { countUpTo, seconds, separatorOption } from '../options.ts';

const WARNINGS = `
A check overwrites the target's current game. --start, and a class, run the
solution's code with all of your rights: there is no sandbox.

The exit status is 0 if all that is required holds, 1 if something does not,
and 2 if a target cannot be reached or started.`;

export function checkCommand(): Command {
  return new Command('check')
    .description("judge your own solution to an exercise, or a whole class's")
    .addArgument(new Argument('<exercise>', 'which exercise').choices(EXERCISE_NAMES))
    .argument('<target...>', "a base URL, a folder with --start, or the class's file")
    .option('--extras', "count the exercise's extra tasks as requirements")
    .option('--strict', "also fail on extra tasks, and on differences from Regatta's own answers")
    .option('--weights <file>', 'what each requirement is worth, in lines such as "overlap,2"')
    .option('--routes <file>', "the solution's own routes, where the exercise leaves them open")
    .option('--start <command>', 'run this in each folder, check it, and end it')
    .option(
      '--port <n>',
      'where the started solution listens; also given as PORT',
      countUpTo(65_535),
    )
    .option('--seed <seed>', 'decides the random games (default: a new one)')
    .option('--json', 'print the result as JSON')
    .option('--junit <file>', 'also write the result as JUnit XML')
    .option('--csv <file>', 'also write the marks for a spreadsheet')
    .addOption(separatorOption())
    .option('--seconds-per-request <n>', 'time limit for an answer', seconds, 2)
    .option(
      '--seconds-to-start <n>',
      'time limit for listening (default: 30), or for loading a class (default: 5)',
      seconds,
    )
    .addHelpText('after', WARNINGS)
    .addHelpText(
      'after',
      examples(
        'regatta check one-endpoint http://localhost:5000',
        'regatta check battleship-class app/main.py --strict',
        'regatta check blinkayles students/* --start "npm start" --port 4567 --csv marks.csv',
      ),
    )
    .action(async (exercise: ExerciseName, targets: string[], options: CheckOptions) => {
      if ((options.start === undefined) !== (options.port === undefined)) {
        throw new Error(
          '--start and --port go together: the command, and the port that it listens on.',
        );
      }
      const { check } = await import('../../checker/check.ts');
      process.exitCode = await check(exercise, targets, options);
    });
}
