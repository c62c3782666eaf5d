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

/** Gives the page these words when it asks for English. */
export async function speakPseudoLanguage(page) {
  const english = readCatalogue('en');
  await page.route('**/assets/messages-*.en.json', (route) => {
    const section = english[route.request().url().split('.').at(-3)];
    const stretched = Object.entries(section).map(([name, each]) => [name, stretchMessage(each)]);
    return route.fulfill({ json: compileSection('en', Object.fromEntries(stretched)) });
  });
}
