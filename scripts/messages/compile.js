import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import compile from 'icu-minify/compile';
import { languages } from '../../src/messages/languages.ts';
import { elementsOf } from './catalogues.js';

/** So that a Latin name or a cell does not reorder a sentence that runs from right to left. */
function isolateValues(message) {
  const elements = parse(message);
  for (const element of elementsOf(elements)) {
    if (element.type === TYPE.argument) element.value = `\u2068${element.value}\u2069`;
  }
  return printAST(elements).replace(/\{\u2068(\w+)\u2069\}/g, '\u2068{$1}\u2069');
}

/** One section, in the form that the app formats without a parser. */
export function compileSection(tag, messages) {
  const prepare = languages[tag].rightToLeft ? isolateValues : (message) => message;
  return Object.fromEntries(
    Object.entries(messages).map(([name, message]) => [name, compile(prepare(message))]),
  );
}
