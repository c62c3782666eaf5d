// The app's one speaker. A change of language draws the whole app again, so words are looked up
// while drawing, and are never kept.
import { createElement, Fragment, type ReactNode } from 'react';
import type { LanguageTag } from '../../messages/languages.ts';
import { type MessageId, speakerOf, splitId, type WithTags } from '../../messages/speaker.ts';
import { fetched } from './sections.ts';

export const spoken: { tag: LanguageTag; locale: string } = { tag: 'en', locale: 'en' };

export const speaker = speakerOf(
  () => spoken.locale,
  (id) => {
    const [section, name] = splitId(id);
    return fetched.get(`${section}.${spoken.tag}`)![name]!;
  },
);

export const { t, list, number, date } = speaker;

const inOrder = (parts: readonly ReactNode[]): ReactNode => createElement(Fragment, null, ...parts);

/** A message with tags, such as `Read <link>the rules</link>.`, each of which a function draws. */
export function rich<Id extends MessageId>(
  id: Id,
  ...[values = {}]: WithTags<Id, (inner: ReactNode) => ReactNode>
): ReactNode {
  const filled = Object.entries(values as object).map(([name, value]) => [
    name,
    typeof value === 'function' ? (inner: ReactNode[]) => value(inOrder(inner)) : value,
  ]);
  return inOrder(speaker.parts<ReactNode>(id, Object.fromEntries(filled)));
}
