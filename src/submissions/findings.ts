// Findings as errors, and in English for the terminal, the checker and the files that they write.
import { plainEnglish } from '../messages/english.ts';
import { printable } from '../system/printable.ts';
import { type Finding, gapBefore, tellSentence, verbatim } from '../wire/findings.ts';

export function tellFinding(finding: Finding): string {
  if ('text' in finding) return finding.text;
  if ('refusal' in finding) return printable(finding.refusal.detail);
  return tellSentence(plainEnglish, finding);
}

export function inEnglish(findings: readonly Finding[]): string {
  return findings.map((each, at) => (at > 0 ? gapBefore(each) : '') + tellFinding(each)).join('');
}

/** The two fields as `--json` has them. */
export function remarksInEnglish(row: {
  readonly problem: readonly Finding[] | null;
  readonly notes: readonly Finding[];
}): { problem: string | null; notes: string[] } {
  return { problem: row.problem && inEnglish(row.problem), notes: row.notes.map(tellFinding) };
}

/** What keeps a program from running, in a form that a page can word too. */
export class FindingError extends Error {
  readonly findings: readonly Finding[];

  constructor(...findings: readonly Finding[]) {
    super(inEnglish(findings));
    this.findings = findings;
  }
}

export function findingsOf(error: Error): readonly Finding[] {
  return error instanceof FindingError ? error.findings : [verbatim(error.message)];
}
