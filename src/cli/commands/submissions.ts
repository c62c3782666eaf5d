import { Command, Option } from 'commander';
import { examples } from '../examples.ts';
import { choiceOf } from '../options.ts';

const KINDS = ['bot', 'server', 'class'] as const;

interface Options {
  readonly of: (typeof KINDS)[number];
  readonly starter?: string[];
  readonly json?: true;
}

export function submissionsCommand(): Command {
  return new Command('submissions')
    .description("show whose work a class's download holds, and which file would run; runs nothing")
    .argument('<folder>', 'a folder or a zip, as it was downloaded or collected')
    .addOption(starterOption())
    .option('--of <kind>', `what was asked for: ${KINDS.join(', ')}`, choiceOf(KINDS), 'bot')
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      examples('regatta submissions download.zip', 'regatta submissions class --starter handout'),
    )
    .action(async (folder: string, { of, starter, json }: Options) => {
      const { readClass } = await import('../../submissions/class.ts');
      const { seekBot, seekClass, seekServer } = await import('../../submissions/finding/seek.ts');
      const { classAsJson, classAsText } = await import('../../submissions/report.ts');
      const seek = { bot: seekBot, server: seekServer, class: seekClass('Battleship') }[of];
      const work = await readClass(folder, { seek, starter });
      console.log(json ? JSON.stringify(classAsJson(work)) : classAsText(work));
    });
}

export function starterOption(): Option {
  return new Option(
    '--starter <path>',
    "the file, folder or zip that was handed out, which is nobody's work; may be repeated",
  ).argParser((path: string, earlier: string[] = []) => [...earlier, path]);
}

export function gradebookOption(): Option {
  return new Option(
    '--gradebook <file>',
    "a platform's gradebook export; a copy with the marks is written beside it",
  );
}
