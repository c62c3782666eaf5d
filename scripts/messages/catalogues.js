// Reads the catalogues. Each holds sections, and a message's id is `section.name`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

export const FOLDER = 'src/messages/catalogues';

export function readCatalogue(tag) {
  return JSON.parse(readFileSync(join(FOLDER, `${tag}.json`), 'utf8'));
}

/** Each message under its whole id. */
export function messagesOf(catalogue) {
  return new Map(
    Object.entries(catalogue).flatMap(([section, messages]) =>
      Object.entries(messages).map(([name, message]) => [`${section}.${name}`, message]),
    ),
  );
}

/** Every element of a parsed message, at any depth. */
export function elementsOf(elements) {
  return elements.flatMap((element) => {
    const branches = Object.values(element.options ?? {}).flatMap(({ value }) => value);
    return [element, ...elementsOf(element.children ?? branches)];
  });
}

const KINDS = {
  [TYPE.argument]: 'string',
  [TYPE.select]: 'string',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.date]: 'Date',
  [TYPE.time]: 'Date',
  [TYPE.tag]: 'Tag',
};

/** A message's values, as sorted `name: type`. A name that is used as two types stands twice. */
export function valuesOf(message) {
  const values = elementsOf(parse(message))
    .filter(({ type }) => type in KINDS)
    .map(({ type, value }) => `${value}: ${KINDS[type]}`);
  return [...new Set(values)].sort();
}
