// A file that many students have alike may be a starter that the teacher did not name.
import type { Finding } from '../../wire/findings.ts';
import type { SubmittedFile } from '../files.ts';
import { groupBy } from '../group-by.ts';
import { isSource } from '../languages.ts';
import type { Submission } from '../submission.ts';
import { Ambiguous } from './main-file.ts';
import { isDependency } from './roles.ts';
import type { Seek } from './seek.ts';
import { digestOf, type Starters } from './starters.ts';

/** Of a small class, half are enough. */
const MANY = 3;

/**
 * Runs no such file where the student has another program. Nor does it run the other, because
 * students also copy from each other, and only the teacher knows what was handed out.
 */
export function withoutUnnamedStarters(
  submissions: readonly Submission[],
  seek: Seek,
  starters: Starters,
): Submission[] {
  const sources = submissions.flatMap((submission) =>
    submission.files
      .filter((file) => isSource(file) && !isDependency(file.path) && !starters.has(file))
      .map((file) => ({ submission, file })),
  );
  const enough = Math.max(2, Math.min(MANY, submissions.length / 2));
  const shared = [...groupBy(sources, ({ file }) => digestOf(file)).values()]
    .map((copies) => ({ copies, holders: new Set(copies.map((each) => each.submission)).size }))
    .filter(({ holders }) => holders >= enough);
  const suspects = starters.and(shared.map(({ copies }) => copies[0]!.file));

  const doubts = new Map<Submission, Finding[]>();
  for (const { copies, holders } of shared) {
    const affected = copies
      .filter(({ submission, file }) =>
        submission.runs === null ? submission.needsTeacher : submission.runs === file.path,
      )
      .map((each) => ({ ...each, own: ownProgramIn(each, seek, suspects) }))
      .filter(({ file, own }) => own !== file.path);
    const witnesses = affected.filter(({ own }) => own !== undefined).length;
    // Where most have a program beside it, the others have not written it either.
    const isPlain = witnesses >= 2 && witnesses >= affected.length / 2;
    for (const { submission, file, own } of affected) {
      if (submission.problem || (own === undefined && !isPlain)) continue;
      const runs = own ? 'named' : own === null ? 'another' : 'none';
      const values = { file: file.path, count: holders, runs, own: own ?? '' };
      doubts.set(submission, [{ code: 'shared', values }]);
    }
  }
  return submissions.map((submission) => {
    const problem = doubts.get(submission);
    if (problem === undefined) return submission;
    return { ...submission, runs: null, problem, needsTeacher: true, notes: [] };
  });
}

/** What would run if these were the starters, unless it has none of the student's work. Null if several could. */
function ownProgramIn(
  { submission: { files }, file: running }: { submission: Submission; file: SubmittedFile },
  seek: Seek,
  starters: Starters,
): string | null | undefined {
  try {
    const { runs } = seek.find(files, starters);
    const isOwn = (file: SubmittedFile): boolean => file === running || !starters.has(file);
    return files.find((file) => file.path === runs && isOwn(file))?.path;
  } catch (error) {
    return error instanceof Ambiguous ? null : undefined;
  }
}
