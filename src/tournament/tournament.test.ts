import { describe, expect, test } from 'vitest';
import { Rehearsal } from '../../test/support/rehearsal.ts';
import { overridden, presets } from '../games/catalog.ts';
import { estimateLength, proposeClock, starterCanForceWin } from './forecast.ts';
import { judgePairingStart } from './referee/pairings.ts';
import { resultsCsv } from './results-csv.ts';
import { viewTournament } from './view.ts';

const nextFor = (event, entrant) => viewTournament(event.tournament, entrant).you.next;

describe('a pairing', () => {
  test('draws who starts, and then alternates', () => {
    const firsts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const event = new Rehearsal(2, { bestOf: 3 }, seed).win('p1', 'e1').win('p1', 'e2');
      return event.pairing('p1').games.map(({ first }) => first);
    });
    expect(new Set(firsts.map(String))).toEqual(new Set(['0,1,0', '1,0,1']));
  });

  test('has a broken row of its own for all its games', () => {
    const event = new Rehearsal(40, { bestOf: 3, brokenRows: true });
    const rows = event.live.map(({ rules }) => rules.down);
    expect(new Set(rows.map(String)).size).toBeGreaterThan(10);
    for (const down of rows) expect(down.length > 0 && down[0] > 0 && down.at(-1) < 9).toBe(true);
    expect(event.win('p1', 'e1').pairing('p1').rules.down).toEqual(rows[0]);
  });

  test('settles a game that hit the move limit by the lot', () => {
    const { view } = new Rehearsal(2).end('p1', { winner: null, reason: 'move-limit' });
    expect(view.winner).toBe(view.entrants.find(({ lot }) => lot === 1).id);
    expect(view).toMatchObject({ decidedBy: 'lot', pairings: [{ cause: 'lot' }] });
  });

  test('waits for the organiser at manual pace', () => {
    const event = new Rehearsal(3, { pace: 'manual' });
    const start = (id, rules) =>
      judgePairingStart(
        event.tournament,
        event.pairing(id),
        overridden(presets.kayles, rules).value,
        event.given,
      );
    expect(event.live).toEqual([]);
    expect(start('p3').code).toBe('pairing-not-ready');
    expect(event.apply(start('p1', { pins: 4 })).pairing('p1').rules.pins).toBe(4);
    expect(start('p1').code).toBe('pairing-started');
  });
});

describe('a latecomer', () => {
  test('takes a first-round bye while there is one', () => {
    const event = new Rehearsal(3);
    expect(event.apply(event.addition()).live[1].slots).toEqual(['e3', 'e4']);
    expect(event.addition().code).toBe('tournament-started');
  });

  test.each([
    ['round-robin', 4],
    ['swiss', 1],
  ])('plays what is left of a %s', (format, played) => {
    const event = new Rehearsal(4, { format });
    const { pairings } = event.apply(event.addition()).playOut().view;
    expect(pairings.filter(({ entrants }) => entrants.includes('e5'))).toHaveLength(played);
  });
});

test('an entrant is told what is next', () => {
  const event = new Rehearsal(4).win('p1', 'e1');
  expect(nextFor(event, 'e1')).toEqual({ step: 'opponent', pairing: 'p3', from: 'p2' });
  expect(nextFor(event, 'e2')).toEqual({ step: 'nothing' });
  expect(nextFor(event, 'e3')).toEqual({
    step: 'play',
    pairing: 'p2',
    opponent: 'e4',
    match: 'm2',
  });
  event.pause().win('p2', 'e4');
  expect(nextFor(event, 'e1')).toEqual({ step: 'pairing', pairing: 'p3', opponent: 'e4' });
  const swiss = new Rehearsal(4, { format: 'swiss' }).win('p1', 'e1');
  expect(nextFor(swiss, 'e2')).toEqual({ step: 'round' });
});

test('namesakes get labels that differ, and keep them', () => {
  const names = ['Kim', 'kim', 'Kim (2)', 'K\u200bim', 'Lu'];
  const event = new Rehearsal(
    names.map((name) => ({ name })),
    { format: 'round-robin' },
  );
  const labels = () => event.view.entrants.map(({ label }) => label);
  expect(labels()).toEqual(['Kim', 'kim (3)', 'Kim (2)', 'Kim (4)', 'Lu']);
  event.apply(event.addition('LU'));
  event.apply({ ok: true, value: [{ type: 'rename', entrant: 'e1', name: 'Lu' }] });
  expect(labels()).toEqual(['Lu (3)', 'kim (3)', 'Kim (2)', 'Kim (4)', 'Lu', 'LU (2)']);
  expect(event.view.entrants[1].name).toBe('kim');
  expect(resultsCsv(event.view)).toContain(',kim (3),');
});

test('results keep a name as text in a spreadsheet', () => {
  const names = ['=1+1', 'x;=2+2', '@"Zoë", B'];
  const renames = names.map((name, index) => ({ type: 'rename', entrant: `e${index + 1}`, name }));
  const event = new Rehearsal(3)
    .apply({ ok: true, value: renames })
    .win('p1', 'e1')
    .win('p3', 'e1');
  expect(resultsCsv(event.view).split('\r\n')).toEqual([
    '\ufeffRank,Name,Wins,Losses,Note',
    `1,"'=1+1",2,0,`,
    `2,"'@""Zoë"", B",0,1,`,
    '3,"x;=2+2",0,1,',
    '',
  ]);
  expect(resultsCsv(event.view, 'pairings', 'semicolon')).toContain(
    `main;1;"'=1+1";"x;=2+2";1;0;"'=1+1";played`,
  );
});

describe('the forecast', () => {
  const outline = {
    variant: presets.quick,
    format: 'single-elimination',
    bestOf: 1,
    pace: 'automatic',
    entrants: 27,
  };

  test('counts pairings and stages', () => {
    const size = (change) => estimateLength({ ...outline, ...change });
    expect(size({})).toEqual({ pairings: 26, stages: 5, minutes: 29 });
    expect(size({ pace: 'manual' })).toMatchObject({ pairings: 26, stages: 26 });
    expect(size({ format: 'round-robin' })).toMatchObject({ pairings: 351, stages: 27 });
    expect(size({ format: 'swiss' })).toMatchObject({ pairings: 65, stages: 5 });
    expect(size({ entrants: 0 }).minutes).toBe(0);
  });

  test('proposes a shorter clock for less time', () => {
    expect([5, 45, 500].map((minutes) => proposeClock(outline, minutes))).toEqual([10, 20, 60]);
  });

  test('warns where the starter can force a win', () => {
    const solve = ({ view }) => ({ winning: view.row === '!'.repeat(10) });
    const warns = (variant, brokenRows) => starterCanForceWin({ variant, brokenRows }, solve);
    expect([warns(presets.kayles, false), warns(presets.parallax, false)]).toEqual([true, true]);
    expect([warns(presets.kayles, true), warns(presets.classic, false)]).toEqual([false, false]);
  });
});
