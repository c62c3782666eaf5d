// For the terminal and the bots' reports, which tell a game in the app's own English sentences.
// The app never imports this: it fetches the language in use.
import compile from 'icu-minify/compile';
import type { CompiledMessage } from 'icu-minify/format';
import catalogue from './catalogues/en.json' with { type: 'json' };
import { type MessageId, speakerOf, splitId } from './speaker.ts';

/** Named one by one, so that a bundle leaves out the others. */
const sections: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  findings: catalogue.findings,
  game: catalogue.game,
  refusal: catalogue.refusal,
  remarks: catalogue.remarks,
  rooms: catalogue.rooms,
  rules: catalogue.rules,
};

function find(id: MessageId): CompiledMessage {
  const [section, name] = splitId(id);
  return compile(sections[section]![name]!);
}

export const english = speakerOf(() => 'en-GB', find);

/** Puts no marks of direction around a name, for text that programs read too. */
export const plainEnglish = speakerOf(
  () => 'en-GB',
  find,
  (value) => value,
);
