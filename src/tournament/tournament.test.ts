import { describe, expect, test } from 'vitest';
import { Rehearsal } from '../../test/support/rehearsal.ts';
import { presets } from '../games/catalog.ts';
import { estimateLength, proposeClock, starterCanForceWin } from './forecast.ts';
import { judgePairingStart, judgePause } from './referee.ts';
import { resultsCsv } from './results-csv.ts';
import { viewTournament } from './view.ts';

const pause = (event, paused = true) => event.apply(judgePause(event.tournament, paused, 0));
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
  });

  test('waits for the organiser at manual pace', () => {
    const event = new Rehearsal(3, { pace: 'manual' });
    const start = (id, rules) =>
      judgePairingStart(event.tournament, event.pairing(id), rules, event.occasion);
    expect(event.live).toEqual([]);
    expect(start('p3').code).toBe('pairing-not-ready');
    expect(start('p1', { pins: 0 }).code).toBe('invalid-setting');
    expect(event.apply(start('p1', { pins: 4 })).pairing('p1').rules.pins).toBe(4);
    expect(start('p1').code).toBe('pairing-started');
  });
});

describe('absence', () => {
  test('of one forfeits the whole pairing, and earns no second place', () => {
    const event = new Rehearsal(2, { bestOf: 5 });
    const { view } = event.end('p1', { winner: 1, reason: 'timeout', noShow: true });
    expect(view).toMatchObject({ winner: 'e2', runnerUp: null });
    expect(view.pairings[0]).toMatchObject({ outcome: 'walkover', score: [0, 0] });
  });

  test('of both gives the next opponent a walkover', () => {
    const { view } = new Rehearsal(4).abandon('p1').win('p2', 'e4');
    expect(view.pairings.map(({ outcome }) => outcome)).toEqual(['void', 'played', 'walkover']);
    expect(view).toMatchObject({ winner: 'e4', runnerUp: null });
    expect(view.standings[0].wins).toBe(1);
  });
});

describe('a correction', () => {
  test('sends the other player on, through a bye too', () => {
    const event = new Rehearsal(6).win('p3', 'e5');
    const { view } = event.apply(event.correction('p3', 'e6'));
    expect(view.pairings.at(-1)).toMatchObject({ outcome: 'bye', winner: 'e6' });
    expect(view.upcoming.at(-1).entrants).toEqual(['e6', null]);
  });

  test('is refused once a game or a Swiss round depends on the result', () => {
    for (const format of ['single-elimination', 'double-elimination', 'swiss']) {
      const event = new Rehearsal(4, { format }).win('p1', 'e1');
      const loser = event.pairing('p1').slots[1];
      pause(event).win('p2', 'e3');
      expect(event.correction('p1', loser).ok).toBe(true);
      expect(pause(event, false).correction('p1', loser).code).toBe('result-final');
    }
  });

  test('of a double absence brings both back', () => {
    const event = new Rehearsal(4, { format: 'round-robin' }).abandon('p1');
    const { view } = event.apply(event.correction('p1', 'e4')).playOut();
    expect(view.pairings.filter(({ outcome }) => outcome === 'played')).toHaveLength(5);
  });

  test('of the grand final can call for the reset', () => {
    const event = new Rehearsal(2, { format: 'double-elimination' })
      .win('p1', 'e1')
      .win('p2', 'e1');
    expect(event.apply(event.correction('p2', 'e2')).live.map(({ id }) => id)).toEqual(['p3']);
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
  pause(event).win('p2', 'e4');
  expect(nextFor(event, 'e1')).toEqual({ step: 'pairing', pairing: 'p3', opponent: 'e4' });
  const swiss = new Rehearsal(4, { format: 'swiss' }).win('p1', 'e1');
  expect(nextFor(swiss, 'e2')).toEqual({ step: 'round' });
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
