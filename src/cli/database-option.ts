import { InvalidArgumentError, Option } from 'commander';

export function databaseOption(): Option {
  return new Option('--database <location>', 'a SQLite file, or a postgres:// URL')
    .env('REGATTA_DATABASE')
    .default('regatta.db')
    .argParser((location) => {
      // SQLite would take an empty name for a database that vanishes on exit.
      if (location.trim() === '') throw new InvalidArgumentError('It must name a file or a URL.');
      return location;
    });
}
