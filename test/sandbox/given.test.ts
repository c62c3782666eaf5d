import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { programsFor } from '../../src/bots/given.ts';
import { folderOf } from './door.ts';

test("a student's file is sandboxed even if it is executable, and a command line runs as typed", async () => {
  const path = join(folderOf({ 'bot.py': '#!/usr/bin/env python3\ninput()' }), 'bot.py');
  const [named, typed] = await programsFor([path, `python3 ${path}`], {});
  expect(named.sandbox).toHaveProperty('bwrap');
  expect(typed).toEqual({ command: `python3 ${path}` });
  expect(await programsFor([path], { sandbox: false })).toEqual([{ command: path }]);
});

test('the path of an executable runs as typed, with a line that says so', async () => {
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  const path = join(folderOf({ bot: '#!/bin/sh' }), 'bot');
  expect(await programsFor([path], {})).toEqual([{ command: path }]);
  expect(said.mock.calls).toEqual([[expect.stringContaining('without a sandbox')]]);
  said.mockRestore();
});
