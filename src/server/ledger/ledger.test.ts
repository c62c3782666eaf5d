import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../test/support/scratch.ts';
import { ok, refuse } from '../../core/result.ts';
import { openStore } from '../store/open.ts';
import { Ledger } from './ledger.ts';
import { longPoll } from './long-poll.ts';
import { newId } from './secrets.ts';

/** A log of letters, whose state is the word that they spell. */
const WORDS = {
  kind: 'match',
  open: () => ({ word: '' }),
  extend: ({ word }, letters) => ({ word: word + letters.join('') }),
  revisionOf: ({ word }) => word.length,
  scheduleOf: () => ({ dueAt: null, endedAt: null }),
};

async function openScratchStore() {
  const folder = scratchFolder();
  const store = await openStore(join(folder.path, 'words.db'), 'server');
  onTestFinished(() => store.close().then(folder.remove));
  return store;
}

const write = (letter) => ok({ entries: [letter] });
const NOTHING = ok({ entries: [] });
const NO = refuse('no', 'No.');

// Another server writes an x just before each of the first `races` decisions is carried out.
// `decisions` says what is decided on each word, and so lists every word that it is asked about.
test.each([
  ['a write on a true cache is decided once', 0, { '': write('a') }, 'a'],
  ['a write that loses a race is decided again', 1, { '': write('a'), x: write('b') }, 'xb'],
  ['and again', 2, { '': write('a'), x: write('b'), xx: write('c') }, 'xxc'],
  ['a write that lost may become a refusal', 1, { '': write('a'), x: NO }, 'no'],
  ['a write that lost may have been made already', 1, { '': write('a'), x: NOTHING }, 'x'],
  ['a refusal on a stale cache may become a write', 1, { '': NO, x: write('a') }, 'xa'],
  ['so may a decision to write nothing', 1, { '': NOTHING, x: write('a') }, 'xa'],
  ['a refusal on what was just read stands', 2, { '': NO, x: NO }, 'no'],
])('%s', async (_, races, decisions, outcome) => {
  const store = await openScratchStore();
  const [ours, theirs] = [new Ledger(store, WORDS), new Ledger(store, WORDS)];
  const id = newId();
  await ours.create({ id }, []);

  const asked = [];
  const result = await ours.update(id, async ({ word }) => {
    if (asked.push(word) <= races) await theirs.update(id, () => write('x'));
    return decisions[word];
  });
  expect(asked).toEqual(Object.keys(decisions));
  expect(result.ok ? result.value.word : result.code).toBe(outcome);
});

test('pages that ask together after a restart have their log replayed once', async () => {
  const store = await openScratchStore();
  const [before, after] = [new Ledger(store, WORDS), new Ledger(store, WORDS)];
  const id = newId();
  await before.create({ id }, []);
  await before.update(id, () => write('a'));
  const replays = vi.spyOn(store, 'readLog');
  const answers = await Promise.all([1, 2, 3].map(() => after.read(id)));
  expect(answers).toEqual(Array(3).fill(ok({ word: 'a' })));
  expect(replays).toHaveBeenCalledOnce();
});

test('a long-poll reads its log once, and is answered from the state that wakes it', async () => {
  const store = await openScratchStore();
  const ledger = new Ledger(store, WORDS);
  const id = newId();
  await ledger.create({ id }, []);
  const reads = vi.spyOn(ledger, 'read');
  const answer = longPoll(
    { seconds: 60 },
    async (follow) => {
      const heard = follow(ledger, id);
      return heard ? ok(heard) : ledger.read(id);
    },
    ({ word }) => word.length === 2,
  );
  for (const letter of 'ab') await ledger.update(id, () => write(letter));
  expect(await answer).toEqual(ok({ word: 'ab' }));
  expect(reads).toHaveBeenCalledOnce();
});

test('a watcher hears of what is new, and not of what its own first read finds again', async () => {
  const store = await openScratchStore();
  const [ours, theirs] = [new Ledger(store, WORDS), new Ledger(store, WORDS)];
  const id = newId();
  await ours.create({ id }, []);
  const heard = [];
  ours.watch(id, ({ word }) => heard.push(word));
  await ours.read(id);
  await theirs.update(id, () => write('x'));
  await ours.read(id);
  await ours.update(id, () => write('a'));
  expect(heard).toEqual(['x', 'xa']);
});

test('a decision may write one thing and answer with a refusal', async () => {
  const ledger = new Ledger(await openScratchStore(), WORDS);
  const id = newId();
  await ledger.create({ id }, []);
  expect(await ledger.update(id, () => ok({ entries: ['a'], refusal: NO }))).toBe(NO);
  expect(await ledger.read(id)).toEqual(ok({ word: 'a' }));
});
