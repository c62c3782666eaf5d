// npm run bench:server -- [--rounds 5] [--seconds 3] [--only REGEXP] [--markdown]
import { parseArgs } from 'node:util';
import { hasPostgres } from '../../test/support/postgres.ts';
import { type Contender, compare } from './load.ts';
import { boardgameIo, echo } from './peers.ts';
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

const BASELINE = 'boardgame.io, in memory';
const starters: Record<string, (name: string) => Promise<Contender>> = {
  [BASELINE]: (name) => boardgameIo(name, 'memory'),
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

const contenders: Contender[] = [];
try {
  for (const [name, start] of Object.entries(starters)) {
    if (name === BASELINE || name.match(values.only)) contenders.push(await start(name));
  }
  const results = await compare(contenders, {
    rounds: Number(values.rounds),
    seconds: Number(values.seconds),
  });
  const rows = results.map(({ movesPerSecond, ratio, ratios, p50, p99, cpuMicros }) => ({
    'moves/s': Math.round(movesPerSecond),
    ratio: Number(ratio.toFixed(2)),
    range: `${ratios[0]!.toFixed(2)} to ${ratios.at(-1)!.toFixed(2)}`,
    'p50 ms': Number(p50.toFixed(1)),
    'p99 ms': Number(p99.toFixed(1)),
    'CPU µs/move': Math.round(cpuMicros),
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
