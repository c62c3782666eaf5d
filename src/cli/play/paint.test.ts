import { WriteStream } from 'node:tty';
import { afterEach, expect, test, vi } from 'vitest';
import { paint } from './paint.ts';

afterEach(() => vi.restoreAllMocks());

test.each([
  [{ TERM: 'xterm-256color' }, '\x1b[31m#\x1b[39m'],
  [{ TERM: 'xterm-256color', NO_COLOR: '1' }, '#'],
  [{ TERM: 'dumb' }, '#'],
])('on a terminal with %j', (env, painted) => {
  const hasColors = () => WriteStream.prototype.hasColors(env);
  vi.spyOn(process, 'stdout', 'get').mockReturnValue({ isTTY: true, hasColors });
  expect(paint('red', '#')).toBe(painted);
});
