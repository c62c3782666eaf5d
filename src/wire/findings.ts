// What is found in a student's work, or in a bot's play, as data that each reader's language words.
import type { Refusal } from '../core/result.ts';
import type { Coded, Speaker } from '../messages/speaker.ts';

/** A number stands for so many more. */
export type Names = readonly (string | number)[];

/** `choices` are alternatives, and `files` a plain list. An empty `printed` is an empty line. */
type WithLists<Message> = Message extends { code: infer Code; values: infer Values }
  ? {
      readonly code: Code;
      readonly values: {
        [Name in keyof Values]: Name extends 'choices' | 'files' ? Names : Values[Name];
      };
    }
  : Message;

export type Sentence = WithLists<
  Exclude<Coded<'findings'>, { code: 'more' | 'emptyLine' | 'moveForm' }>
>;

export type Finding =
  | Sentence
  /** Why the rules refused a move. */
  | { readonly code: 'refusal'; readonly refusal: Refusal }
  /** Lines that a compiler or a program printed. */
  | { readonly code: 'output'; readonly text: string }
  /** Words that have no code: the system's, the checker's, or those that an earlier release stored. */
  | { readonly code: 'verbatim'; readonly text: string };

export function verbatim(text: string): Finding {
  return { code: 'verbatim', text };
}

/** Nothing, if nothing was printed. */
export function outputOf(text: string): Finding[] {
  return text === '' ? [] : [{ code: 'output', text }];
}

/** A fault from an earlier release has only its sentences. */
export function findingsIn(fault: {
  readonly detail: string;
  readonly findings?: readonly Finding[] | undefined;
}): readonly Finding[] {
  return fault.findings ?? [verbatim(fault.detail)];
}

/** Output stands on lines of its own, and so does the advice that follows a quoted error. */
export function gapBefore({ code }: Finding): string {
  return code === 'output' || code === 'install' ? '\n' : ' ';
}

export function tellSentence({ t, list }: Speaker, { code, values }: Sentence): string {
  const { choices, files, printed }: { choices?: Names; files?: Names; printed?: string } =
    Object(values);
  const named = (names: Names = []): string[] =>
    names.map((name) => (typeof name === 'number' ? t('findings.more', { count: name }) : name));
  return t(`findings.${code}`, {
    ...values,
    choices: list(named(choices), 'disjunction'),
    files: list(named(files), 'conjunction', 'narrow'),
    printed: printed || t('findings.emptyLine'),
  } as never);
}
