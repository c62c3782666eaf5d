import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { startTestServer } from '../support/server.ts';
import { ask } from './ask.ts';

const RELEASES = readdirSync('test/fixtures').flatMap(
  (name) => /^(release-.*)\.sqlite$/.exec(name)?.[1] ?? [],
);

it.each(RELEASES)('opens the database of %s whole, and plays on from it', async (release) => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const database = join(folder.path, 'regatta.db');
  copyFileSync(`test/fixtures/${release}.sqlite`, database);
  const server = await startTestServer({ database });
  onTestFinished(server.close);

  for (const line of readFileSync(`test/fixtures/${release}.jsonl`, 'utf8').trim().split('\n')) {
    const { question, answer } = JSON.parse(line);
    // An answer may gain fields.
    expect(await ask(server.url, question), question.path).toMatchObject(answer);
  }
});
