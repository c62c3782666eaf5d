import { expect, test } from 'vitest';
import { dailyId, streakOn } from '../puzzles/daily.ts';
import { difficultyReached, nextRung } from '../puzzles/ladder.ts';
import { mergeAttempts } from './attempts.ts';
import { mergeResults, nextLevel, progressOf } from './results.ts';

const won = (id, more) => ({ id, game: 'battleship', won: true, level: 'easy', ...more });

test('the games of two devices merge without loss, in either order and again', () => {
  const phone = [won('old'), won('a', { at: 1, score: 50 }), won('c', { at: 3, score: 40 })];
  const desk = [
    won('b', { at: 2 }),
    won('a', { at: 4, score: 50, lost: 6 }),
    won('c', { at: 5, aided: true }),
  ];
  const merged = mergeResults(phone, desk);
  expect(merged).toEqual([
    won('old'),
    won('a', { at: 1, score: 50, lost: 6 }),
    won('b', { at: 2 }),
    won('c', { at: 3, aided: true, lost: null }),
  ]);
  expect(mergeResults(desk, phone)).toEqual(merged);
  expect(mergeResults(merged, desk)).toEqual(merged);
});

test('progress averages the latest ten games that have a figure', () => {
  const games = [90, ...new Array(9).fill(10), null, 0].map((lost, id) => won(id, { lost }));
  expect(progressOf([...games, won('x', { won: false, level: 'hard' })])).toEqual({
    reviewed: 11,
    shotsLost: 9,
    levels: [
      { level: 'easy', won: 12, lost: 0 },
      { level: 'hard', won: 0, lost: 1 },
    ],
  });
  expect(progressOf([]).shotsLost).toBeNull();
});

test('the next level is offered after three wins without help, until it is tried', () => {
  const offer = (...last) => nextLevel([won(1), won(2), ...last], 'battleship');
  expect(offer(won(3))).toBe('medium');
  expect(offer(won(3, { aided: true }))).toBeUndefined();
  expect(offer(won(3, { game: 'kayles' }))).toBeUndefined();
  expect(offer(won(3), won(4, { level: 'medium', won: false }))).toBeUndefined();
  expect(offer(...[3, 4, 5].map((id) => won(id, { level: 'expert' })))).toBeUndefined();
});

test('a puzzle’s first outcome stands, and no try is forgotten', () => {
  const at = (time, tries, outcome) => [{ id: 'p', at: time, tries, outcome }];
  for (const [kept, dropped] of [
    [at(1, 0, 'shown'), at(2, 1, 'solved')],
    [at(1, 1, 'solved'), at(2, 2)],
    [at(1, 2), at(2, 1)],
  ]) {
    expect(mergeAttempts(kept, dropped)).toEqual(kept);
    expect(mergeAttempts(dropped, kept)).toEqual(kept);
  }
});

test('a streak runs over the new year, and ends with a day missed or failed', () => {
  const days = ['2026-12-29', '2026-12-31', '2027-01-01'];
  const all = days.map((day) => ({ id: dailyId(day), outcome: 'solved' }));
  const streaks = ['2027-01-01', '2027-01-02', '2027-01-03'].map((day) => streakOn(all, day));
  expect(streaks).toEqual([2, 2, 0]);
  expect(streakOn([...all, { id: dailyId('2027-01-02'), outcome: 'shown' }], '2027-01-02')).toBe(0);
});

test('a ladder rises after three solved, and never repeats a puzzle', () => {
  const all = ['solved', 'shown', 'solved', 'solved'].map((outcome, at) => {
    return { id: `misere.1.${at + 1}`, outcome };
  });
  expect(difficultyReached(all.slice(0, 3), 'misere')).toBe(1);
  expect(difficultyReached(all, 'misere')).toBe(2);
  expect(difficultyReached(all, 'likeliest')).toBe(1);
  expect(nextRung(all, 'misere', 1).seed).toBe(5);
});
