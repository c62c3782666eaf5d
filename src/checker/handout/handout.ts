// `regatta exercise`: what a teacher hands out.
import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { EXERCISES } from '../catalog.ts';
import type { CheckKind } from '../exercise.ts';
import type { ExerciseName } from '../names.ts';
import { headsOf } from '../verdict.ts';
import { startersFor } from './starters.ts';
import { TASKS, type Task } from './tasks.ts';
import { TARBALL, WORKFLOW, workflowFor } from './workflow.ts';

/** Writes all of it, or nothing if one of its files is there already. Returns lines to print. */
export function writeHandout(name: ExerciseName, folder: string): string[] {
  const files = Object.entries({
    'README.md': taskOf(name),
    ...startersFor(EXERCISES[name].port),
    [WORKFLOW]: workflowFor(name),
  });
  const paths = files.map(([path]) => path);
  try {
    const taken = paths.filter((path) => lstatSync(join(folder, path), { throwIfNoEntry: false }));
    if (taken.length > 0) {
      throw new Error(`it has ${taken.join(', ')} already, and no file is ever replaced`);
    }
    for (const path of paths) mkdirSync(dirname(join(folder, path)), { recursive: true });
    for (const [path, text] of files) writeFileSync(join(folder, path), text, { flag: 'wx' });
  } catch (error) {
    throw new Error(`Cannot write the exercise in ${folder}: ${(error as Error).message}.`);
  }
  return [
    `Wrote ${paths.join(', ')} in ${folder}.`,
    `The workflow must find Regatta. Set the Actions variable REGATTA_PACKAGE to its git URL, or run \`npm pack\` in your clone of it and add the result as ${TARBALL}.`,
  ];
}

function taskOf(name: ExerciseName): string {
  const exercise = EXERCISES[name];
  const { title, setting, own } = TASKS[name];
  const [python, javascript] = Object.keys(startersFor(exercise.port));
  const listOf = (wanted: CheckKind): string =>
    headsOf(exercise)
      .filter(({ kind }) => kind === wanted)
      .map(({ id, sentence }) => `- \`${id}\`: ${sentence}`)
      .join('\n');
  const extras = listOf('extra');
  const paragraphs = [
    `# ${title}`,
    setting,
    own && ownRoutes(own),
    '## Requirements',
    'Your mark is the share of these that hold. What they do not mention is yours to decide.',
    listOf('required'),
    extras && `## Extra tasks\n\nThese count only if your teacher says so.\n\n${extras}`,
    '## Getting started',
    `Work in \`${python}\` or in \`${javascript}\`, and leave the other as it is, or delete it. Both run, and fail.`,
    exercise.port &&
      `Start yours with \`python3 ${python}\` or \`node ${javascript}\`. It listens on the port in \`PORT\`, or else on ${exercise.port}.
A project of your own will do too: one with an npm \`start\` script, a Flask or FastAPI app, or one with a
\`regatta.json\` such as \`{"run": "./my-server"}\`.`,
    '## Checking your work',
    `On GitHub, each push is checked: open the run under Actions, and download \`feedback\` for a page that shows what to mend.
With Regatta installed, this writes the same page:`,
    `\`\`\`sh\nregatta check ${name} . --feedback ../feedback\n\`\`\``,
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

function ownRoutes({ routes, placeholders }: NonNullable<Task['own']>): string {
  const lines = Object.entries(routes).map(
    ([name, route]) => `    "${name}": ${JSON.stringify(route)}`,
  );
  return `You may shape the requests otherwise. If you do, describe them in a \`regatta.json\`, such as:

\`\`\`json
{
  "routes": {
${lines.join(',\n')}
  }
}
\`\`\`

${placeholders}`;
}
