import { expect, test } from 'vitest';
import { chooseVariant } from '../games/catalog.ts';
import { cleanName, readName } from './names.ts';

const shipNamed = (name) => chooseVariant('classic', { fleet: [{ name, size: 2 }] });

test.each(['A', '🚢'.repeat(80), '👩‍👩‍👧', '❤️', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'علی\u200cرضا', '山田\u3000太郎'])(
  '%s is a name as it stands',
  (name) => {
    expect(readName(name)).toEqual({ ok: true, value: name });
  },
);

test.each([
  [' Ada\n', 'Ada'],
  ['\u202eAda\u202c', 'Ada'],
  ['\ufeffA\u200bd\u00ada \u2066', 'Ada'],
])('%j is cleaned, for a person and for a ship', (text, name) => {
  expect(readName(text).value).toBe(name);
  expect(shipNamed(text).value.rules.fleet[0].name).toBe(name);
});

test.each([
  ...['', ' \u00a0', '\u200b', '\u200d', '\u3164', '\u2800', 'a'.repeat(81)].map((text) => [
    text,
    'have 1 to 80 characters',
  ]),
  ...['A\0', '\x1b[2JAda', 'A\nB', 'A\u2028B', '\ud800'].map((text) => [
    text,
    'not hold control characters',
  ]),
])('%j is refused, for a person and for a ship', (text, must) => {
  expect(readName(text).detail).toBe(`A name must ${must}.`);
  expect(shipNamed(text).detail).toBe(`fleet[0].name must ${must}.`);
});

test('cleaning alone refuses nothing', () => {
  expect(['A\r\nB\0', '\u200d'].map(cleanName)).toEqual(['A B', '']);
});
