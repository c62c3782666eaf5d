import { describe, expect, test } from 'vitest';
import { Rehearsal } from '../../test/support/rehearsal.ts';
import { resultsCsv } from './results-csv.ts';

const ranks = ({ view }) => view.standings.map(({ entrant, rank }) => `${rank} ${entrant}`);

describe('absence', () => {
  test('of one forfeits the whole pairing, and earns no second place', () => {
    const { view } = new Rehearsal(2, { bestOf: 5 }).noShow('e1');
    expect(view).toMatchObject({ winner: 'e2', runnerUp: null });
    expect(view.pairings[0]).toMatchObject({
      outcome: 'walkover',
      cause: 'no-show',
      score: [0, 0],
    });
  });

  test('of both gives the next opponent a walkover', () => {
    const { view } = new Rehearsal(4).abandon('p1').win('p2', 'e4');
    expect(view.pairings.map(({ outcome }) => outcome)).toEqual(['void', 'played', 'walkover']);
    expect(view).toMatchObject({ winner: 'e4', runnerUp: null });
    expect(view.standings[0].wins).toBe(1);
  });

  test('of all but one leaves the others with no place', () => {
    const { view } = new Rehearsal(4).noShow('e2').abandon('p2');
    expect(resultsCsv(view).split('\r\n').slice(1, -1)).toEqual([
      '1,player0,1,0,',
      ',player1,0,1,absent',
      ',player2,0,1,absent',
      ',player3,0,1,absent',
    ]);
  });

  test('is not what the CSV calls stepping out of a timed event', () => {
    const { view } = new Rehearsal(2, { format: 'timed' }).win('e1').stepOut('e1').noShow('e2');
    expect(resultsCsv(view)).toMatch(/\n1,player0,.*,stepped out\r\n2,player1,.*,absent\r/);
  });

  test('keeps nobody in a round robin waiting twice, and coming back restores the other games', () => {
    const event = new Rehearsal(4, { format: 'round-robin' }).noShow('e4');
    const outcomes = () =>
      event.view.pairings.filter(({ entrants }) => entrants.includes('e4')).map((p) => p.outcome);
    expect(outcomes()).toEqual(['walkover', 'walkover', 'walkover']);
    event.apply(event.comeback('e4')).playOut();
    expect(outcomes()).toEqual(['walkover', 'played', 'played']);
  });

  test('from a knockout ends only by a replay', () => {
    const event = new Rehearsal(4).noShow('e2').win('e3');
    expect(event.comeback('e2').code).toBe('no-games-left');
    event.apply(event.replaying('p1'));
    expect(event.live.map(({ slots }) => slots.join())).toEqual(['e1,e2']);
    expect(event.view.entrants[1].out).toBeUndefined();
  });
});

describe('a result that was taken back', () => {
  const reopened = ({ view }) =>
    [...view.pairings, ...view.upcoming].flatMap((each) => (each.reopened ? each.id : []));

  test('is marked until the pairing has a new one', () => {
    const event = new Rehearsal(4).award('p1', 'e1').win('e3');
    expect(reopened(event.apply(event.replaying('p1')))).toEqual(['p1']);
    expect(reopened(event.win('e2'))).toEqual([]);
  });

  test('is marked for one who loses a walkover while in another game', () => {
    const event = new Rehearsal(3, { format: 'timed' }).withdraw('e1');
    expect(reopened(event.apply(event.reinstatement('e1')))).toEqual(['p1']);
  });

  test('is not marked for those who take the place of its players', () => {
    const event = new Rehearsal(4).win('e1').win('e3').award('p3', 'e1');
    event.apply(event.replaying('p3'));
    expect(reopened(event.apply(event.correction('p1', 'e2')))).toEqual([]);
  });
});

describe('a withdrawal', () => {
  test('of both players of a semi-final makes neither the runner-up', () => {
    const event = new Rehearsal(4).withdraw('e1').withdraw('e2').win('e3');
    expect(event.view).toMatchObject({ winner: 'e3', runnerUp: null });
    expect(ranks(event)).toEqual(['1 e3', '2 e4']);
  });

  test('of someone who waits for an opponent does not rank them first', () => {
    expect(ranks(new Rehearsal(4).win('e1').withdraw('e1'))).toEqual([
      '1 e3',
      '1 e4',
      '3 e1',
      '4 e2',
    ]);
  });

  test('leaves finished results their place', () => {
    const event = new Rehearsal(3, { format: 'round-robin' }).win('e3').win('e3').withdraw('e3');
    expect(event.playOut().view).toMatchObject({ winner: 'e3' });
  });

  test('can be undone until someone has moved in a game that depends on it', () => {
    const withdrawn = () => new Rehearsal(4).win('e3').withdraw('e1');
    expect(withdrawn().touch('p3').reinstatement('e1').code).toBe('result-final');
    expect(withdrawn().comeback('e1').code).toBe('entrant-out');
    const event = withdrawn();
    event.apply(event.reinstatement('e1'));
    expect(event.live.map(({ id }) => id)).toEqual(['p1']);
    expect(event.win('e1').win('e1').view).toMatchObject({ winner: 'e1', runnerUp: 'e3' });
  });

  test('that ended the event can be undone too', () => {
    const event = new Rehearsal(2, { bestOf: 3 }).win('e1').withdraw('e1');
    expect(event.view.state).toBe('over');
    event.apply(event.reinstatement('e1')).win('e1');
    expect(event.view.pairings).toMatchObject([{ outcome: 'played', score: [2, 0] }]);
  });
});

describe('a correction', () => {
  test('sends the other player on, through a bye too', () => {
    const event = new Rehearsal(6).win('p3', 'e5');
    const { view } = event.apply(event.correction('p3', 'e6'));
    expect(view.pairings.at(-1)).toMatchObject({ outcome: 'bye', winner: 'e6' });
    expect(view.upcoming.at(-1).entrants).toEqual(['e6', null]);
  });

  test.each(['single-elimination', 'double-elimination', 'swiss'])(
    'in %s is possible until someone has moved in a game that depends on it',
    (format) => {
      const played = () => new Rehearsal(4, { format }).win('p1', 'e1').win('p2', 'e3');
      const loser = played().pairing('p1').slots[1];
      expect(played().touch('p3').correction('p1', loser).code).toBe('result-final');
      const event = played();
      const dropped = event.pairing('p3').games[0].match;
      event.apply(event.correction('p1', loser));
      expect(event.live[0].slots.toSorted()).toEqual([loser, 'e3'].sort());
      expect(event.view.pairings.flatMap(({ matches }) => matches)).not.toContain(dropped);
      expect(event.view.pairings[0]).toMatchObject({ winner: loser, corrected: true });
    },
  );

  test('leaves no score in the CSV that the desk does not show', () => {
    const event = new Rehearsal(2).win('e1');
    const rowAfter = (winner) =>
      resultsCsv(event.apply(event.correction('p1', winner)).view, 'pairings').split('\r\n')[1];
    expect(rowAfter('e2')).toBe('main,1,player0,player1,,,player1,awarded,corrected');
    expect(rowAfter('e1')).toBe('main,1,player0,player1,1,0,player0,played,corrected');
  });

  test('cannot take away a game that waits to go on', () => {
    const event = new Rehearsal(4).win('e1').win('e3').pause();
    const { match } = event.pairing('p3').games[0];
    const cut = { type: 'result', pairing: 'p3', match, winner: 0, reason: 'awarded' };
    const award = { type: 'award', pairing: 'p3', winner: 0 };
    event.apply({ ok: true, value: [award, { ...cut, interrupted: true }] });
    expect(event.apply(event.replaying('p3')).correction('p1', 'e2').code).toBe('result-final');
    expect(event.pause(false).view.pairings[2].live).toBe(match);
  });

  test('can itself be taken back', () => {
    const event = new Rehearsal(2).win('e1');
    event.apply(event.correction('p1', 'e2'));
    expect(event.replaying('p1').code).toBe('pairing-settled');
    event.apply(event.correction('p1', 'e1'));
    expect(event.view.pairings).toMatchObject([{ outcome: 'played', winner: 'e1' }]);
  });

  test('of a double absence brings both back', () => {
    const event = new Rehearsal(4, { format: 'round-robin' }).abandon('p1');
    const { view } = event.apply(event.correction('p1', 'e4')).playOut();
    expect(view.pairings.filter(({ outcome }) => outcome === 'played')).toHaveLength(5);
  });

  test('of the grand final can call for the reset', () => {
    const event = new Rehearsal(2, { format: 'double-elimination' }).win('e1').win('e1');
    expect(event.apply(event.correction('p2', 'e2')).live.map(({ id }) => id)).toEqual(['p3']);
  });
});
