import { Argument, Command } from 'commander';
import { EXERCISE_NAMES, type ExerciseName } from '../../checker/names.ts';
import { examples } from '../examples.ts';

export function exerciseCommand(): Command {
  return new Command('exercise')
    .description('write an exercise to hand out: the task, starters, and a check for each push')
    .addArgument(new Argument('<name>', 'which exercise').choices(EXERCISE_NAMES))
    .argument('<folder>', 'where to write it; no file is ever replaced')
    .addHelpText('after', examples('regatta exercise one-endpoint handout'))
    .action(async (name: ExerciseName, folder: string) => {
      const { writeHandout } = await import('../../checker/handout/handout.ts');
      console.log(writeHandout(name, folder).join('\n'));
    });
}
