// The files that a check writes.
import { appendFileSync, writeFileSync } from 'node:fs';
import { type Gradebook, openGradebook } from '../../submissions/gradebook/gradebook.ts';
import { Feedback } from '../feedback/feedback.ts';
import type { Candidate } from '../targets.ts';
import { asCsv } from './csv.ts';
import { asJunit } from './junit.ts';
import { type Author, authorOf, type Report } from './report.ts';

export interface OutputOptions {
  readonly csv?: string;
  readonly separator?: 'comma' | 'semicolon';
  readonly junit?: string;
  readonly feedback?: string;
  readonly gradebook?: string;
}

export class Outputs {
  /** They are nobody's work, wherever they lie. */
  readonly paths: readonly string[];
  readonly #options: OutputOptions;
  readonly #book: Gradebook | undefined;
  #feedback: Feedback | undefined;
  #authors: readonly Author[] = [];

  constructor(options: OutputOptions) {
    const { csv, junit, feedback, gradebook } = options;
    this.#options = options;
    this.#book = gradebook === undefined ? undefined : openGradebook(gradebook);
    this.paths = [csv, junit, feedback, gradebook, this.#book?.output].filter(
      (path) => path !== undefined,
    );
  }

  withLateness(candidates: readonly Candidate[]): Candidate[] {
    const authors = this.#book?.withLateness(
      candidates.map((each) => ({ ...authorOf(each), late: false })),
    );
    return candidates.map((each, at) =>
      each.work && authors?.[at]?.late ? { ...each, work: { ...each.work, late: true } } : each,
    );
  }

  /** Before the checks, so that a class's marks are not lost to a mistyped path. Returns lines to print. */
  prepare(candidates: readonly Candidate[]): string[] {
    const { csv, junit, feedback } = this.#options;
    const authors = candidates.map(authorOf);
    this.#authors = authors;
    const unmatched = this.#book?.check(authors) ?? [];
    if (feedback !== undefined) this.#feedback = new Feedback(feedback, authors);
    for (const path of [csv, junit]) {
      try {
        if (path !== undefined) appendFileSync(path, '');
      } catch (error) {
        throw new Error(`Cannot write ${path}: ${(error as Error).message}.`);
      }
    }
    return unmatched;
  }

  /** Returns lines to print. */
  write(report: Report): string[] {
    const { csv, separator, junit } = this.#options;
    if (csv !== undefined) writeFileSync(csv, asCsv(report, separator));
    if (junit !== undefined) writeFileSync(junit, asJunit(report));
    // Those who were not checked still count, since one may have a claim to another's row.
    const marks = this.#authors.map((author) => ({
      ...author,
      mark: report.solutions.find(({ target }) => target === author.target)?.mark ?? null,
    }));
    return [this.#feedback?.write(report) ?? [], this.#book?.write('Regatta', marks) ?? []].flat();
  }
}
