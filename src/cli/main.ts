#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { arenaCommand } from './commands/arena.ts';
import { backupCommand } from './commands/backup.ts';
import { botCommand } from './commands/bot.ts';
import { checkCommand } from './commands/check.ts';
import { deskCommand } from './commands/desk.ts';
import { exerciseCommand } from './commands/exercise.ts';
import { hostCommand } from './commands/host.ts';
import { leagueCommand } from './commands/league.ts';
import { playCommand } from './commands/play.ts';
import { replayCommand } from './commands/replay.ts';
import { rosterCommand } from './commands/roster.ts';
import { serveCommand } from './commands/serve.ts';
import { submissionsCommand } from './commands/submissions.ts';
import { examples } from './examples.ts';
import { run } from './run.ts';

// A command's file only declares it, and imports what does the work once it runs.
const program = new Command('regatta')
  .description('Battleship and Kayles: a server, a terminal game and tools for bots.')
  .version(manifest.version)
  .addCommand(serveCommand())
  .addCommand(backupCommand())
  .addHelpText('after', examples('regatta serve', 'regatta play', 'regatta arena --help'));

program.addCommand(playCommand()).addCommand(botCommand()).addCommand(arenaCommand());
program.addCommand(leagueCommand()).addCommand(replayCommand());
program.addCommand(rosterCommand()).addCommand(deskCommand()).addCommand(hostCommand());
program.addCommand(submissionsCommand()).addCommand(checkCommand()).addCommand(exerciseCommand());

await run(program);
