import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Rehearsal } from '../../../test/support/rehearsal.ts';
import { sized } from '../../../test/support/sized.ts';
import { MAX_PAIRINGS_SHOWN } from '../limits.ts';
import { termsOf } from '../tie-break-sums.ts';
import { extendTournament, openTournament } from '../tournament.ts';

const format = 'swiss';
const idOf = (letter) => `e${letter.charCodeAt(0) - 64}`;
const roundOf = ({ view }, round) => view.pairings.filter((pairing) => pairing.round === round);

/** Every way to pair a field without a rematch or a second bye. */
function* allRounds([one, ...rest], mayMeet) {
  if (one === undefined) yield [];
  for (const two of rest.filter((each) => mayMeet(one, each))) {
    const others = rest.filter((each) => each !== two);
    for (const pairs of allRounds(others, mayMeet)) yield [[one, two], ...pairs];
  }
}

function expectBestRound(before, { pairs, bye }) {
  const own = (id) => before.pairings.filter(({ slots }) => slots.includes(id));
  const wins = (id) => own(id).filter(({ slots, winner }) => slots[winner] === id).length;
  const hasPlayed = (id) =>
    own(id).some(
      ({ games, outcome, slots, winner }) =>
        games.some((game) => game.winner !== null) ||
        (outcome === 'awarded' && slots[winner] === id),
    );
  const hasMissed = (id) => own(id).length < (before.pairings.at(-1)?.round ?? 0);
  const present = before.entrants.filter(({ out }) => !out).map(({ id }) => id);
  const lines = present.length % 2 === 0 ? present : [...present, 'bye'];
  const costOf = (round) =>
    round.reduce(
      (sum, [one, two]) =>
        sum +
        (two === 'bye'
          ? 1e4 * (wins(one) + (hasPlayed(one) ? 0 : 100) + (hasMissed(one) ? 200 : 0))
          : (wins(one) - wins(two)) ** 2),
      0,
    );
  const mayMeet = (one, two) => !own(one).some(({ slots }) => slots.includes(two));
  const legal = present.length < 2 ? [] : [...allRounds(lines, mayMeet)];
  const chosen = bye ? [...pairs, [bye, 'bye']] : pairs;
  expect(chosen.flat().sort()).toEqual(legal.length > 0 ? lines.toSorted() : []);
  expect(chosen.every(([one, two]) => mayMeet(one, two))).toBe(true);
  if (legal.length > 0) expect(costOf(chosen)).toBe(Math.min(...legal.map(costOf)));
}

test('each round is the best that trying them all finds', () => {
  const plan = fc.tuple(fc.integer({ min: 2, max: 9 }), fc.constantFrom(0, 20, 50), fc.nat());
  fc.assert(
    fc.property(plan, ([entrants, trouble, seed]) => {
      const rounds = Math.ceil(entrants / 2);
      const event = new Rehearsal(entrants, { format, rounds }, seed).playOut(trouble);
      let before = openTournament(event.tournament.setup);
      for (const entry of event.log) {
        if (entry.type === 'round' && before.field.length <= 10) expectBestRound(before, entry);
        before = extendTournament(before, [entry]);
      }
    }),
    { numRuns: sized(50, 120) },
  );
});

test('the two unbeaten meet when everyone can be paired within their score', () => {
  const event = new Rehearsal(10, { format });
  for (const letter of 'BCEHI') event.win(idOf(letter));
  // The second round as an earlier release would have paired it.
  const pairs = ['BC', 'EH', 'IA', 'DF', 'GJ'].map((pair) => [...pair].map(idOf));
  const second = event.log.findLastIndex(({ type }) => type === 'round');
  const log = [...event.log.slice(0, second), { type: 'round', at: 0, pairs, bye: null }];
  const resumed = Rehearsal.resuming(extendTournament(openTournament(event.tournament.setup), log));
  for (const letter of 'CHADJ') resumed.win(idOf(letter));
  const wins = new Map(resumed.view.standings.map(({ entrant, wins }) => [entrant, wins]));
  expect(
    roundOf(resumed, 3).map(({ entrants }) => entrants.map((id) => wins.get(id)).join()),
  ).toEqual(['2,2', '1,1', '1,1', '1,1', '0,0']);
});

test('a large field is paired within its scores too', () => {
  const event = new Rehearsal(256, { format }).playOut();
  const count = (wins) => event.view.standings.filter((row) => row.wins === wins).length;
  expect([8, 7, 6, 5, 4].map(count)).toEqual([1, 8, 28, 56, 70]);
});

test('⌈N/2⌉ rounds can always be paired, and a long event shows its latest', () => {
  for (const entrants of [
    ...Array.from({ length: sized(12, 23) }, (_, index) => index + 2),
    ...sized([], [51]),
    131,
  ]) {
    const rounds = Math.ceil(entrants / 2);
    const { view } = new Rehearsal(entrants, { format, rounds }, entrants).playOut();
    expect(view.standings.reduce((sum, { wins }) => sum + wins, 0)).toBe(rounds * rounds);
    expect(view.pairings.length + view.omitted).toBe(rounds * rounds);
    expect(view.pairings).toHaveLength(Math.min(rounds * rounds, MAX_PAIRINGS_SHOWN));
  }
});

test('starts are shared out', () => {
  for (const entrants of [4, 7, 8, 12, 16, 27, 40]) {
    const { pairings, field } = new Rehearsal(entrants, { format }, entrants).playOut().tournament;
    const balances = field.map((id) =>
      pairings
        .filter(({ slots, games }) => games.length > 0 && slots.includes(id))
        .reduce((sum, { slots, games }) => sum + (slots[games[0].first] === id ? 1 : -1), 0),
    );
    expect(Math.max(...balances.map(Math.abs))).toBeLessThanOrEqual(2);
  }
});

test('someone who never comes is left out, until they are back', () => {
  const event = new Rehearsal(7, { format }).noShow('e2');
  expect(event.you('e2')).toMatchObject({ next: { step: 'nothing' }, canComeBack: true });
  expect(event.you('e7')).toMatchObject({ next: { step: 'round' }, bye: true });
  event.win('e3').win('e5');
  expect(roundOf(event, 2).flatMap(({ entrants }) => entrants)).not.toContain('e2');
  const away = Rehearsal.resuming(event.tournament).playOut().view;
  expect(away.unplaced).toEqual([{ entrant: 'e2', wins: 0, losses: 1 }]);
  const back = event.apply(event.comeback('e2')).playOut();
  expect(roundOf(back, 3).find(({ entrants }) => entrants.includes('e2')).outcome).toBe('played');
});

test('a latecomer plays, and another has the bye', () => {
  const event = new Rehearsal(4, { format });
  event.apply(event.addition()).playOut();
  expect(roundOf(event, 2).find(({ entrants }) => entrants.includes('e5')).outcome).toBe('played');
});

test('a latecomer who loses still has no bye, nor one who follows a round of walkovers', () => {
  for (const size of [4, 5, 6, 7, 8, 10]) {
    const event = new Rehearsal(size, { format, rounds: Math.ceil(size / 2) }, size);
    const late = `e${size + 1}`;
    event.apply(event.addition());
    while (event.live.length > 0) {
      const { id, slots } = event.live[0];
      event.win(
        id,
        slots.find((slot) => slot !== late),
      );
    }
    const own = event.view.pairings.filter(({ entrants }) => entrants.includes(late));
    expect(own.map(({ outcome }) => outcome)).toEqual(Array(event.view.rounds - 1).fill('played'));
  }
  const event = new Rehearsal(4, { format });
  event.apply(event.addition()).noShow('e2').noShow('e4');
  expect(roundOf(event, 2).find(({ entrants }) => entrants.includes('e5')).bye).toBe(false);
});

test('the sums on the screen add up to the tie-breaks, under every rulebook', () => {
  const plan = fc.tuple(fc.integer({ min: 2, max: 11 }), fc.constantFrom(1, 2), fc.nat());
  const sum = (terms) => terms.reduce((total, { wins }) => total + wins, 0);
  fc.assert(
    fc.property(plan, ([entrants, rulebook, seed]) => {
      const event = new Rehearsal(entrants, { format, rulebook }, seed);
      event.playOut(40, () => {
        const { view } = event;
        const sums = view.standings.map(({ entrant }) => termsOf(view, entrant));
        expect(sums.map((terms) => [sum(terms), sum(terms.filter(({ won }) => won))])).toEqual(
          view.standings.map(({ tieBreaks }) => [tieBreaks.buchholz, tieBreaks.sonnebornBerger]),
        );
      });
    }),
    { numRuns: sized(30, 500) },
  );
});

test('a bye counts as a round against an opponent on one’s own score', () => {
  const event = new Rehearsal(5, { format, rounds: 2 }).win('e1').win('e3').win('e5').playOut();
  const own = event.view.standings.find(({ entrant }) => entrant === 'e5');
  const rival = roundOf(event, 2).find(({ entrants }) => entrants.includes('e5')).entrants;
  const theirs = event.view.standings.find(
    ({ entrant }) => entrant !== 'e5' && rival.includes(entrant),
  );
  expect(own).toMatchObject({ wins: 2, tieBreaks: { buchholz: 2 + theirs.wins } });
});

test('it says when rounds are cut, and why', () => {
  const event = new Rehearsal(4, { format }).withdraw('e3').withdraw('e4').win('p1', 'e2');
  expect(event.view).toMatchObject({ state: 'over', rounds: 1, winner: 'e2', runnerUp: 'e1' });
  expect(event.view.roundsCut).toEqual({ from: 2, cause: 'no-pairs-left' });
  event.apply(event.reinstatement('e3'));
  expect(event.view).toMatchObject({ state: 'running', rounds: 2, roundsCut: null });
});
