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

/** For a command that writes to a server's database and prints a link to that server. */
export function linkOriginOption(): Option {
  return new Option('--public-url <url>', "the server's address, for the link")
    .env('REGATTA_PUBLIC_URL')
    .default('http://127.0.0.1:3000');
}
