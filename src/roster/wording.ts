// What the reader of rosters has to say, for the form's preview, and in English for the API.
import type { Speaker } from '../messages/speaker.ts';
import { ENCODINGS } from './encodings.ts';
import type { SkipCause, Titled, Warning } from './roster.ts';

export function tellWarning(speaker: Speaker, { code, values }: Warning): string {
  const { t, list } = speaker;
  switch (code) {
    case 'encoding-guessed':
      return t(`remarks.warning.${code}`, {
        ...values,
        languages: nameEncoding(speaker, values.encoding),
      });
    case 'column-guessed':
      return t(`remarks.warning.${code}`, { columns: list(values.columns) });
    case 'other-tables':
      return t(`remarks.warning.${code}`, { ...values, title: nameTable(speaker, values) });
    default:
      return t(`remarks.warning.${code}`, values as never);
  }
}

/** A label, such as "a title". */
export function tellSkipCause({ t }: Speaker, { code, values }: SkipCause): string {
  return t(`remarks.rowSkipped.${code}`, values as never);
}

/** By the languages of those whose spreadsheets write it. */
export function nameEncoding({ t }: Speaker, encoding: string): string {
  const known = ENCODINGS.find((each) => each === encoding);
  return known ? t(`remarks.encodingLanguages.${known}`) : encoding;
}

export function nameTable({ t }: Speaker, { title, fromRow }: Titled): string {
  return fromRow === undefined ? title : t('remarks.untitledTable', { row: fromRow });
}
