// Makes a submission ready to start, once for all of its starts.

import { copyOf, MissingTool } from '../../submissions/build.ts';
import { FindingError } from '../../submissions/findings.ts';
import type { SubmittedProgram } from '../../submissions/sandbox/program.ts';
import { runSetup } from '../../submissions/sandbox/run.ts';
import { removeFolder } from '../../submissions/sandbox/scratch.ts';
import { attributed, MachineError } from '../../submissions/sandbox/verdict.ts';
import type { Submission } from '../../submissions/submission.ts';
import { tellExcess } from './excess.ts';
import { lastWordsIn, readable } from './output.ts';
import { excerpt, type Startup, Unprovided, Unreachable } from './solution.ts';

const SECONDS_TO_SET_UP = 600;

type Start = Pick<SubmittedProgram, 'command' | 'within' | 'env'>;

/** `startIn` is given the copy after its setup, and throws a sentence if it has nothing to start. */
export async function prepare(
  submission: Submission,
  { setup, sandbox = null, allowNetwork, signal, onDoubt }: Startup,
  startIn: (copy: string) => Promise<Start>,
): Promise<SubmittedProgram> {
  let files: string | undefined;
  try {
    if (submission.problem) throw new FindingError(...submission.problem);
    files = copyOf(submission);
    const place = { files, within: submission.folder, sandbox };
    if (setup !== undefined) {
      const { status, output, exceeded } = await runSetup(
        { ...place, within: projectIn(submission), command: setup },
        { seconds: SECONDS_TO_SET_UP, signal },
      );
      if (status !== 0) {
        // The registry may have been down for a moment.
        onDoubt?.();
        const how = exceeded ? tellExcess(exceeded) : `ended with status ${status}`;
        throw new Unprovided(`its setup ${how}${lastWordsIn(output)}`, readable(output));
      }
    }
    return { ...place, ...(await startIn(files)), ...(allowNetwork && { network: 'host' }) };
  } catch (error) {
    if (files) removeFolder(files);
    const cause = attributed(error);
    if (cause instanceof MachineError || cause instanceof Unreachable) throw cause;
    const Problem =
      submission.needsTeacher || cause instanceof MissingTool ? Unprovided : Unreachable;
    const [sentence, ...lines] = cause.message.split('\n');
    const output = lines.join('\n');
    throw new Problem(output ? excerpt(cause.message) : sentence!, readable(output));
  }
}

/** The nearest folder, from the program's upward, that lists what it needs. */
function projectIn({ files, folder }: Submission): string {
  const folders = files
    .flatMap(
      ({ path }) =>
        /^(.*\/|)(package\.json|requirements\.txt|pyproject\.toml)$/.exec(path)?.[1] ?? [],
    )
    .filter((above) => `${folder}/`.startsWith(above))
    .sort((a, b) => b.length - a.length);
  return folders[0] === undefined ? folder : folders[0] || '.';
}
