import ts from 'typescript';
import { expect, test } from 'vitest';
import { compileSection } from '../scripts/messages/compile.js';
import { findCatalogueFaults } from '../scripts/messages/find-faults.js';
import { wordsIn } from '../scripts/messages/read-source.js';
import { languageOf } from '../src/messages/languages.ts';
import { speakerOf } from '../src/messages/speaker.ts';

const SHOTS = '{name} fired {count, plural, one {# shot} other {# shots}}.';
const FORMS = '{count, plural, one {#} few {#} many {#} other {#}}';

test.each([
  [{ shots: `{name}: ${FORMS}` }, undefined],
  [{}, 'game.shots is missing'],
  [{ shots: `{name}: ${FORMS}`, more: 'Ещё' }, 'game.more is not in the English catalogue'],
  [{ shots: `{who}: ${FORMS}` }, 'has count: number, who: string, where English has'],
  [{ shots: '{name}: {count}' }, 'has count: string'],
  [{ shots: '{name}: {count, plural, one {#} other {#}}' }, 'has no plural form for many, few'],
  [{ shots: '{name' }, 'is not ICU MessageFormat'],
])('a translation %j has the fault: %s', (game, fault) => {
  const faults = findCatalogueFaults('ru', { game }, { game: { shots: SHOTS } });
  expect(faults).toEqual(fault ? [expect.stringContaining(fault)] : []);
});

test.each([
  ['<p>Fire</p>', ['Fire']],
  ['<img alt="ship" className="large ship" />', ['ship']],
  ["setNotice(done ? 'It is over.' : t('match.yourTurn'))", ['It is over.']],
  ["if (key === 'Enter') throw new Error('No board is drawn.')", []],
  ['<code>regatta host</code>', []],
])('the words in %s are %j', (code, words) => {
  const file = ts.createSourceFile('page.tsx', code, ts.ScriptTarget.Latest, true);
  expect(wordsIn(file).map(({ text }) => text)).toEqual(words);
});

test('a name is isolated wherever it could reorder its sentence', () => {
  const say = (tag, name) => {
    const { shots } = compileSection(tag, { shots: SHOTS });
    const speaker = speakerOf(
      () => 'en',
      () => shots,
    );
    return speaker.t('game.shots', { name, count: 1200 });
  };
  expect(say('en', 'Ada')).toBe('Ada fired 1,200 shots.');
  expect(say('en', 'ليلى')).toBe('\u2068ليلى\u2069 fired 1,200 shots.');
  expect(say('ar', 'Ada')).toBe('\u2068Ada\u2069 fired 1,200 shots.');
});

test('a locale leads to its language', () => {
  const locales = ['de-CH', 'DE', 'zh_Hans', 'it', 'constructor', ''];
  expect(locales.map(languageOf)).toEqual(['de', 'de', 'zh', undefined, undefined, undefined]);
});
