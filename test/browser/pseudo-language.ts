import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { elementsOf, readCatalogue } from '../../scripts/messages/catalogues.js';
import { compileSection } from '../../scripts/messages/compile.js';

const ACCENTED = { a: 'à', e: 'é', i: 'î', o: 'ö', u: 'ü', y: 'ý' };

/** Each word 40% longer, rounded up, and with an accent that no English word has. */
function stretch(text) {
  return text.replace(/[a-z]+/gi, (word) => {
    const accented = word.replace(/[aeiouy]/g, (vowel) => ACCENTED[vowel]);
    return accented + 'ñ'.repeat(Math.ceil(0.4 * word.length));
  });
}

function stretchMessage(message) {
  const elements = parse(message);
  for (const element of elementsOf(elements)) {
    if (element.type === TYPE.literal) element.value = stretch(element.value);
  }
  return printAST(elements);
}

/** Gives the page these words when it asks for English. A route would switch its cache off. */
export async function speakPseudoLanguage(page) {
  const sections = Object.entries(readCatalogue('en')).map(([section, messages]) => {
    const stretched = Object.entries(messages).map(([name, each]) => [name, stretchMessage(each)]);
    return [section, compileSection('en', Object.fromEntries(stretched))];
  });
  await page.addInitScript(
    (json) => {
      const [sections, { fetch }] = [JSON.parse(json), window];
      window.fetch = async (address, options) => {
        const [, section] = /messages-\w+\.(\w+)\.en\.json$/.exec(address) ?? [];
        return section ? Response.json(sections[section]) : fetch(address, options);
      };
    },
    JSON.stringify(Object.fromEntries(sections)),
  );
}
