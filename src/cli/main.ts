#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

const program = new Command('regatta')
  .description('Battleship and Kayles: a server, a terminal game and tools for bots.')
  .version(manifest.version);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exit(1);
}
