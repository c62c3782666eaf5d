import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { EXERCISES } from '../../src/checker/catalog.ts';
import { ownRoutesOf, readRoutesFile } from '../../src/checker/routes/file.ts';
import { NoAnswer } from '../../src/checker/solutions/solution.ts';
import { seekServer } from '../../src/submissions/finding/seek.ts';
import { readSubmission } from '../../src/submissions/submission.ts';
import { scratchFile } from '../support/command.ts';
import {
  called,
  failedIn,
  idsFailedIn,
  idsLostIn,
  judged,
  judgedWith,
  sampled,
  served,
} from './judging.ts';
import { shortForm } from './solutions/battleships.mjs';
import { blinkaylesTournament } from './solutions/kayles.mjs';
import { answerOf } from './solutions/serve.mjs';

const sourcesOf = ({ routes }) => routes.map(({ source }) => source);

function routesIn(exercise, json) {
  const path = scratchFile('routes.json');
  writeFileSync(path, typeof json === 'string' ? json : JSON.stringify(json));
  return readRoutesFile(path, EXERCISES[exercise].routes);
}

describe('the short form', () => {
  /** `fleetIn` and `cellIn` read the solution's own bodies. */
  function shaped(fleetIn, cellIn, flaw = undefined) {
    const right = shortForm(flaw);
    return (method, path, body) =>
      right(method, path, path === '/create-game' ? fleetIn(body) : cellIn(body));
  }
  const point = ({ x, y }) => [x, y];

  test.each([
    ['named', (body) => body.ships, point],
    ['taking any body for a fleet', (body) => body.positions ?? [], (body) => body.shot],
    ['of points', (body) => body.ships.map(point), (body) => point(body.move)],
  ])('is found in a common shape: %s', async (_, fleetIn, cellIn) => {
    const judgement = await called('short-form', shaped(fleetIn, cellIn));
    expect(idsLostIn(judgement)).toEqual([]);
    expect(sourcesOf(judgement)).toEqual(['common', 'common']);
  });

  test('has its faults shown in its own shape, without the tries', async () => {
    const solution = shaped((body) => body.ships, point, 'keeps old shots');
    const [{ id, failure }] = failedIn(await called('short-form', solution));
    expect(id).toBe('new-game');
    expect(failure.reproduce.filter((line) => !/'{"(ships|x)"/.test(line))).toEqual([]);
  });

  test('is started again when a shape that is not its own ends it', async () => {
    const solution = shaped(
      (body) => body.ships,
      (body) => point(body.move),
    );
    async function ask({ method, path, body }) {
      const [status, text] = answerOf(solution, method, path, JSON.stringify(body));
      if (status === 500) throw new NoAnswer('broken', 'a crash');
      return { status, text };
    }
    expect((await judgedWith('short-form', { ask, restart: async () => true })).mark).toBe(100);
  });

  test('passes with routes that are given, over HTTP, and is told to give them', async () => {
    const right = shortForm();
    let games = 0;
    const base = await served((method, path, body, response) => {
      const isForm = response.req.headers['content-type'].includes('form');
      if (path === '/games' && isForm) {
        right(method, '/create-game', JSON.parse(body.tops));
        return [201, { id: `game ${++games}` }];
      }
      const isShot = method === 'PATCH' && path === `/games/game%20${games}`;
      return isShot ? right(method, '/make-move', [body.at.column, body.at.row]) : [404, ''];
    });
    const routes = routesIn('short-form', {
      create: { route: 'post /games', form: { tops: '{ships}' } },
      move: { route: 'PATCH /games/{id}', body: { at: { column: '{x}', row: '{y}' } } },
    });
    const given = await sampled('short-form', base, { routes, only: ['hit'] });
    expect([given.mark, ...sourcesOf(given)]).toEqual([100, 'given', 'given']);
    expect(sourcesOf(await called('short-form', () => [404, '']))).toEqual(['guess', 'guess']);
  });
});

describe('a tournament', () => {
  /** `translate` gives the published path for a request of the solution's own. */
  function routed(translate, flaw = undefined) {
    const right = blinkaylesTournament(flaw);
    let pair = [];
    return (method, path, body) => {
      const [published, player = pair[0]] = [translate(`${method} ${path}`, body ?? {})].flat();
      if (!published) return [404, 'Not found'];
      if (player !== pair[0]) return [400, 'Not your turn'];
      const [status, text] = right('POST', published);
      if (/meets/.test(text))
        pair = text
          .match(/player\d+/g)
          .slice(0, 2)
          .reverse();
      else if (text.startsWith('[')) pair.reverse();
      return [status, text];
    };
  }
  const byPlayer = (line) => {
    const [, player, pins] = /^POST \/move\/(\w+)\/([-\d,]+)$/.exec(line) ?? [];
    return pins && [`/move/${pins}`, player];
  };
  const withNames = (line, { players }) =>
    ({
      'POST /tournament': Array.isArray(players) && `/tournament/${players.length}`,
      'POST /game': '/game/10',
    })[line] ?? byPlayer(line);

  test.each([
    ['names in a body, ten pins and a player in each move', withNames],
    [
      'a count in the query, and a game route of its own',
      (line) =>
        line.replace(/^POST \/tournament\?count=(\d+).*/, '/tournament/$1').match(/^\/.*/)?.[0] ??
        (line === 'POST /tournament/start/game' ? '/game/10' : byPlayer(line)),
    ],
    [
      'a slash between two pins',
      (line) => !line.includes(',') && line.slice(5).replace(/(?<=\d)\//, ','),
    ],
  ])('is found in a common shape: %s', async (_, translate) => {
    const judgement = await called('blinkayles-tournament', routed(translate));
    expect(idsLostIn(judgement), JSON.stringify(judgement, null, 1)).toEqual([]);
    expect(sourcesOf(judgement)).toContain('common');
  });

  test.each([
    ['the last pin loses', 'winner'],
    ['any two pins', 'illegal-moves'],
    ['the first goes on', 'losers'],
    ['drops the odd one', 'byes'],
  ])('on its own routes, one that %s fails %s', async (flaw, id) => {
    expect(idsFailedIn(await called('blinkayles-tournament', routed(withNames, flaw)))).toEqual([
      id,
    ]);
  });

  test.each([
    [true, []],
    [false, ['losers']],
  ])('may leave the pairing to its caller, if it turns losers away: %s', async (does, ids) => {
    const game = blinkaylesTournament('starts at any time', 'foreign');
    let [out, pair] = [[], []];
    const solution = (method, path, body) => {
      if (path === '/cups') out = [];
      if (path === '/cups') return [201, { id: 7 }];
      if (path === '/cups/7/duels') {
        if (does && body.some((name) => out.includes(name))) return [400, 'Out'];
        pair = body.toReversed();
        game(method, '/tournament/2');
        game(method, '/game/10');
        return [201, { id: 8 }];
      }
      if (path !== '/cups/7/duels/8') return [404, ''];
      if (body.who !== pair[0]) return [400, 'Wait'];
      const [, said] = game(method, `/move/${body.hit}`);
      if (said === 'That cannot be.') return [400, said];
      pair.reverse();
      if (said === 'Weiter') return [200, said];
      out.push(pair[0]);
      return [200, `${pair[1]} beats ${pair[0]}`];
    };
    const routes = routesIn('blinkayles-tournament', {
      routes: {
        tournament: { route: '/cups', body: '{names}' },
        game: { route: '/cups/{tournament_id}/duels', body: ['{player1}', '{player2}'] },
        move: {
          route: '/cups/{tournament_id}/duels/{id}',
          body: { who: '{player}', hit: '{pins}' },
        },
      },
    });
    expect(idsFailedIn(await called('blinkayles-tournament', solution, { routes }))).toEqual(ids);
  });
});

test.each([
  ['{"create": }', 'JSON'],
  [[], 'must be an object with create or move'],
  [{ shoot: '/a' }, 'no route named "shoot"'],
  [{ create: 'POST http://elsewhere/a' }, '"create" must be like'],
  [{ create: { route: '/a', bdy: 1 } }, '"create" must be like'],
  [{ create: '/a/{fleet}' }, 'no placeholder {fleet}. Use {ships} or {points}'],
])('routes that cannot be used say why: %j', (json, cause) => {
  expect(() => routesIn('short-form', json)).toThrow(cause);
});

test("a solution's regatta.json gives its routes, and a bad one is that solution's problem", async () => {
  const folder = scratchFile('work');
  mkdirSync(folder);
  writeFileSync(join(folder, 'server.js'), '');
  const having = (json) => {
    writeFileSync(join(folder, 'regatta.json'), json);
    return readSubmission(folder, { seek: seekServer });
  };
  const work = await having('\ufeff{"routes": {"move": "PUT /at/{x}/{y}"}}');
  expect(ownRoutesOf(work, EXERCISES['short-form'].routes)).toEqual({
    move: { route: 'PUT /at/{x}/{y}' },
  });
  const { problem } = await judged('short-form', await having('{"routes": {"move": 1}}'));
  expect(problem).toContain('its regatta.json cannot be used');
});
