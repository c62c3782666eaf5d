// npm run bench:server -- [--rounds 5] [--seconds 3] [--only REGEXP] [--markdown]
import { parseArgs } from 'node:util';
import { hasPostgres } from '../../test/support/postgres.ts';
import { type Contender, compare, type Figures, medianOf, ratiosOf } from './load.ts';
import { boardgameIo, colyseus, echo } from './peers.ts';
import { botsInTournament, onSocket, overHttp } from './players.ts';
import { regattaOnPostgres, regattaOnSqlite } from './regatta.ts';
import { printMarkdown } from './table.ts';

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
    markdown: { type: 'boolean', default: false },
  },
});

const BOARDGAME_IO = 'boardgame.io, in memory';
const COLYSEUS = 'Colyseus, in memory';
const starters: Record<string, (name: string) => Promise<Contender>> = {
  [BOARDGAME_IO]: (name) => boardgameIo(name, 'memory'),
  [COLYSEUS]: colyseus,
  'Regatta, SQLite, on the socket': (name) => regattaOnSqlite(name, onSocket),
  'Regatta, SQLite': (name) => regattaOnSqlite(name, overHttp),
  'Regatta, SQLite, tournament of bots': (name) => regattaOnSqlite(name, botsInTournament),
  ...(hasPostgres && {
    'Regatta, PostgreSQL, one server, on the socket': (name) =>
      regattaOnPostgres(name, onSocket, 1),
    'Regatta, PostgreSQL, one server': (name) => regattaOnPostgres(name, overHttp, 1),
    'Regatta, PostgreSQL, two servers, on the socket': (name) =>
      regattaOnPostgres(name, onSocket, 2),
    'Regatta, PostgreSQL, two servers': (name) => regattaOnPostgres(name, overHttp, 2),
  }),
  // The system goes on flushing its files afterwards, so the next in line must not need the disk.
  'boardgame.io, file store': (name) => boardgameIo(name, 'files'),
  'node:http echo': echo,
};
if (!hasPostgres) console.error('PostgreSQL is not installed, so its rows are left out.');

/** The median round's, and the range of all. */
function describeRatio(figures: Figures, peer: Figures): string {
  if (figures === peer) return '1';
  const ratios = ratiosOf(figures, peer);
  const [median, least, most] = [medianOf(ratios), Math.min(...ratios), Math.max(...ratios)];
  return `${median.toFixed(2)} (${least.toFixed(2)} to ${most.toFixed(2)})`;
}

const contenders: Contender[] = [];
try {
  for (const [name, start] of Object.entries(starters)) {
    const isYardstick = name === BOARDGAME_IO || name === COLYSEUS;
    if (isYardstick || name.match(values.only)) contenders.push(await start(name));
  }
  const results = await compare(contenders, {
    rounds: Number(values.rounds),
    seconds: Number(values.seconds),
  });
  const rows = results.map((figures) => ({
    'moves/s': Math.round(figures.movesPerSecond),
    'over boardgame.io': describeRatio(figures, results[0]!),
    'over Colyseus': describeRatio(figures, results[1]!),
    'p50 ms': Number(figures.p50.toFixed(1)),
    'p99 ms': Number(figures.p99.toFixed(1)),
    'CPU µs/move': Math.round(figures.cpuMicros),
  }));
  const names = contenders.map(({ name }) => name);
  if (values.markdown) {
    const cells = rows.map((row) => Object.values(row).map((cell) => cell.toLocaleString('en')));
    printMarkdown([
      ['Server', ...Object.keys(rows[0]!)],
      ...names.map((name, index) => [name, ...cells[index]!]),
    ]);
  } else {
    console.table(Object.fromEntries(names.map((name, index) => [name, rows[index]])));
  }
} finally {
  await Promise.all(contenders.map((contender) => contender.close()));
}
