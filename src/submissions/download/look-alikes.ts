// Di.py and Di_v2.py may be one student's, or two students'. Only the teacher knows.

import { parse } from 'node:path';
import { foldName } from '../../core/names.ts';
import type { Finding } from '../../wire/findings.ts';
import { groupBy } from '../group-by.ts';
import { languageNamedBy } from '../languages.ts';
import type { HandIn } from './hand-in.ts';

const NAMED_OTHERS = 3;
const VERSION = /(?<=[^\p{L}\d])(v ?\d+|final|new|old|fixed|updated|late)(?!\p{L})/giu;

/** Says so in both rows where one's name is the other's, or opens with it, unless both have ids. */
export function withLookAlikesNoted(handIns: readonly HandIn[]): HandIn[] {
  const rows = handIns.map((handIn) => ({ handIn, openings: openingsOf(handIn.name) }));
  const byName = groupBy(rows, ({ openings }) => openings.at(-1));
  const pairs = rows.flatMap(({ handIn, openings }) =>
    openings
      .flatMap((opening) => byName.get(opening)?.slice(0, NAMED_OTHERS + 1) ?? [])
      .map((row) => row.handIn)
      .filter((other) => other !== handIn && (other.id === null || handIn.id === null))
      .flatMap((other) => [
        { handIn, other },
        { handIn: other, other: handIn },
      ]),
  );
  const alike = groupBy(pairs, ({ handIn }) => handIn);
  return handIns.map((handIn) => {
    const names = [...new Set(alike.get(handIn)?.map(({ other }) => other.name))];
    if (names.length === 0) return handIn;
    const note: Finding = { code: 'lookAlike', values: { choices: names.slice(0, NAMED_OTHERS) } };
    return { ...handIn, notes: [...handIn.notes, note] };
  });
}

/** Of "AdaByron2_final": ada, adabyron and adabyron2. */
function openingsOf(name: string): string[] {
  const stem = languageNamedBy(name) ? parse(name).name : name;
  const plain = foldName(stem.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').replace(VERSION, ''));
  const words = plain.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  return words.map((_, at) => words.slice(0, at + 1).join(''));
}
