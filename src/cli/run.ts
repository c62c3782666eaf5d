import type { Command } from 'commander';
import { printable } from '../system/printable.ts';

/** Runs a program so that any mistake ends it with one line on standard error and status 1. */
export async function run(program: Command): Promise<void> {
  reportBriefly(program);
  // A reader that has seen enough, such as `head`, is no mistake.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    fail(error);
  });
  await program.parseAsync().catch(fail);
}

function reportBriefly(command: Command): void {
  command.configureOutput({ outputError: (text, write) => write(`${asSentence(text)}\n`) });
  command.commands.forEach(reportBriefly);
}

/** Commander writes "error: unknown option '--prot'", and its suggestion on a second line. */
function asSentence(text: string): string {
  const line = oneLine(text.replace(/^error: /, ''))
    .replace(/^option '(\S+)[^']*' argument '(.*)' is invalid\. It (.*)\.$/, "$1 $3, not '$2'")
    .replace(/ \(Did (you mean .*\?)\)$/, ': did $1');
  return `${line.charAt(0).toUpperCase()}${line.slice(1)}${/[.?]$/.test(line) ? '' : '.'}`;
}

function oneLine(text: string): string {
  return printable(text.trim().replace(/\s*\n\s*/g, ' '));
}

function fail(error: unknown): never {
  console.error(oneLine(error instanceof Error ? error.message : String(error)));
  process.exit(1);
}
