// npm run bench:faults -- [--faults 100] [--seed 1] [--minutes 45] [--seconds-per-move 3] [--only REGEXP]
import { parseArgs } from 'node:util';
import { hasPostgres } from '../../test/support/postgres.ts';
import { postgresSite, sqliteSite } from './site.ts';
import { soak } from './soak.ts';

const { values } = parseArgs({
  options: {
    faults: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    minutes: { type: 'string', default: '45' },
    'seconds-per-move': { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
  },
});

function positive(flag: 'faults' | 'minutes' | 'seconds-per-move'): number {
  if (Number(values[flag]) > 0) return Number(values[flag]);
  console.error(`--${flag} must be a number above 0, not '${values[flag]}'.`);
  process.exit(1);
}

if (!hasPostgres) console.error('PostgreSQL is not installed, so it is left out.');
const sites = Object.entries({
  SQLite: sqliteSite,
  ...(hasPostgres && { PostgreSQL: postgresSite }),
}).filter(([name]) => new RegExp(values.only, 'i').test(name));
if (sites.length === 0) {
  console.error(`--only ${values.only} matches no database.`);
  process.exit(1);
}

const options = {
  seed: values.seed,
  faults: Math.ceil(positive('faults') / sites.length),
  minutes: positive('minutes'),
  secondsPerMove: positive('seconds-per-move'),
};

await Promise.all(
  sites.map(async ([name, open]) => {
    const site = await open();
    try {
      const { struck, played, broken } = await soak(site, {
        ...options,
        onFault: (fault, from, to) =>
          console.error(`${name}, at ${from}: ${fault}, ${to - from} ms`),
      });
      const faults = Object.values(struck).reduce((sum, count) => sum + count, 0);
      console.log(
        `\n${name}, seed ${options.seed}: ${faults} faults, ${broken.length} broken promises`,
      );
      console.table({ ...struck, ...played });
      for (const line of broken) console.log(line);
      if (broken.length > 0) process.exitCode = 1;
    } catch (error) {
      console.error(`${name} did not get through:`, error);
      process.exitCode = 1;
    } finally {
      await site.close();
    }
  }),
);
