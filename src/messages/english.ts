// For the terminal and the bots' reports, which tell a game in the app's own English sentences.
// The app never imports this: it fetches the language in use.
import compile from 'icu-minify/compile';
import type { CompiledMessage } from 'icu-minify/format';
import findings from './catalogues/en/findings.json' with { type: 'json' };
import game from './catalogues/en/game.json' with { type: 'json' };
import refusal from './catalogues/en/refusal.json' with { type: 'json' };
import remarks from './catalogues/en/remarks.json' with { type: 'json' };
import rooms from './catalogues/en/rooms.json' with { type: 'json' };
import rules from './catalogues/en/rules.json' with { type: 'json' };
import { type MessageId, speakerOf, splitId } from './speaker.ts';

const sections: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  findings,
  game,
  refusal,
  remarks,
  rooms,
  rules,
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
