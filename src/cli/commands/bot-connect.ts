import { Command } from 'commander';
import type { ConnectOptions } from '../../bots/connector.ts';
import { SECONDS_PER_MOVE } from '../../series/patience.ts';
import { examples } from '../examples.ts';
import { addBotOptions, passOptionsToProgram } from '../options.ts';

/** `invocation` is what the user types to reach it, which differs for the bundled connector. */
export function botConnectCommand(invocation = 'regatta bot connect'): Command {
  const command = new Command('connect')
    .description("play a seat, or an entrant's whole tournament, with a local program")
    .usage('[options] <link> -- <command...>')
    .argument('<link>', "an invite, or a seat's or an entrant's own link, in quotes")
    .argument('<command...>', 'the program and its arguments')
    .option('--name <name>', "the name to accept an invite under (default: the program's)");
  return addBotOptions(passOptionsToProgram(command), `the match's clock, or ${SECONDS_PER_MOVE}`)
    .addHelpText(
      'after',
      examples(`${invocation} "http://127.0.0.1:3000/t/ID#token=TOKEN" -- python3 bot.py`),
    )
    .action(async (link: string, program: string[], options: ConnectOptions) => {
      const { connect } = await import('../../bots/connector.ts');
      await connect(link, program, options);
    });
}
