import { expect, test } from 'vitest';
import { inEnglish } from './findings.ts';

test.each([
  [
    'The untouched starter is passed over: a.py, ب.py, 1200 more.',
    [{ code: 'starterPassedOver', values: { files: ['a.py', 'ب.py', 1200] } }],
  ],
  [
    'It needs cc, gcc or clang, which this machine does not have.',
    [{ code: 'needsTool', values: { choices: ['cc', 'gcc', 'clang'] } }],
  ],
  ["بوت.py is Regatta's starter, untouched.", [{ code: 'ourStarter', values: { file: 'بوت.py' } }]],
  ['It gave no move in 0.125 s.', [{ code: 'silent', values: { seconds: 0.125 } }]],
  ['It printed an empty line, which is not JSON.', [{ code: 'notJson', values: { printed: '' } }]],
  [
    'Its build did not end within 120 s.\nbot.c:1: {oops}',
    [
      { code: 'buildExceeded', values: { limit: 'time', most: 120 } },
      { code: 'output', text: 'bot.c:1: {oops}' },
    ],
  ],
  [
    "It needs what this machine may lack: numpy\nIf so, install that, and give --again with the entry's name.",
    [{ code: 'mayLack' }, { code: 'verbatim', text: 'numpy' }, { code: 'install' }],
  ],
])('the terminal says %j', (sentences, findings) => {
  expect(inEnglish(findings)).toBe(sentences);
});
