import { readCatalogue } from '../../scripts/messages/catalogues.js';
import { compileSection } from '../../scripts/messages/compile.js';
import { fetched } from '../../src/web/language/sections.ts';
import { spoken } from '../../src/web/language/speaker.ts';

/** Gives the app's `t` a whole catalogue, with no browser to fetch it. */
export function speakInTest(tag = 'en') {
  for (const [section, messages] of Object.entries(readCatalogue(tag))) {
    fetched.set(`${section}.${tag}`, compileSection(tag, messages));
  }
  Object.assign(spoken, { tag, locale: tag });
}
