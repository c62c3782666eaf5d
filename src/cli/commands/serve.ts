import { isIP } from 'node:net';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { ServerOptions } from '../../server/start.ts';
import { databaseOption } from '../database-option.ts';
import { doorOptions } from '../door-options.ts';
import { examples } from '../examples.ts';
import { upTo } from '../options.ts';

const LOG_LEVELS = ['silent', 'error', 'warn', 'info'];

export function serveCommand(): Command {
  const options = [
    option('--port <n>', 'the port to listen on; 0 for any free one', upTo(65_535)).default(3000),
    option('--host <address>', 'the address to listen on', filled).default('127.0.0.1'),
    option('--lan', "listen on every address, and show the network's link and QR code"),
    option('--public-url <url>', 'the address that other people use, for links', origin),
    ...doorOptions().map(withVariable),
    databaseOption(),
    option(
      '--creations-per-minute <n>',
      'new matches, tournaments and rooms from one address; 0 for no limit',
      upTo(1_000_000_000),
    ).default(600),
    option('--trust-proxy <addresses>', 'believe X-Forwarded-For from these proxies', ranges),
    option('--keep-days <n>', 'delete matches and tournaments that ended longer ago', days),
    option('--abandon-days <n>', 'delete unfinished ones, and rooms, left alone that long', days),
    option('--tournaments <who>', 'who may create tournaments and classes')
      .choices(['anyone', 'host'])
      .default('anyone'),
    option('--no-exercises', "turn off the exercises' routes, which take no token"),
    option('--log-level <level>', 'info logs every request').choices(LOG_LEVELS).default('warn'),
  ];
  const command = new Command('serve').description('run the server and its web app');
  for (const each of options) command.addOption(each);
  return command
    .addHelpText('after', examples('regatta serve', 'regatta serve --lan --database class.db'))
    .action(async (given: ServerOptions) => {
      const { runServer } = await import('../run-server.ts');
      const everywhere = wantsLan(command) && command.getOptionValueSource('host') !== 'cli';
      const exercises = !isSwitched(command, 'exercises', 'REGATTA_NO_EXERCISES');
      await runServer({ ...given, exercises, ...(everywhere && { host: '0.0.0.0' }) });
    });
}

function option(flags: string, description: string, read?: (text: string) => unknown): Option {
  const made = withVariable(new Option(flags, description));
  return read ? made.argParser(read) : made;
}

/** Every flag can also be given as a variable: --public-url as REGATTA_PUBLIC_URL. */
function withVariable(flag: Option): Option {
  return flag.env(`REGATTA_${flag.name().toUpperCase().replaceAll('-', '_')}`);
}

function wantsLan(command: Command): boolean {
  // PowerShell drops the `--` of `npm start -- --lan`, and npm then takes the flag for a setting.
  return process.env.npm_config_lan === 'true' || isSwitched(command, 'lan', 'REGATTA_LAN');
}

/** Commander takes any value of a switch's variable for yes, even "false". */
function isSwitched(command: Command, name: string, variable: string): boolean {
  const source = command.getOptionValueSource(name);
  return source === 'env' ? !/^(|0|false|no|off)$/i.test(process.env[variable]!) : source === 'cli';
}

function days(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1_000_000) return Number(text);
  throw new InvalidArgumentError('It must be a number of days above 0.');
}

function filled(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('It must be an address.');
}

function ranges(text: string): string {
  const isRange = (range: string): boolean => isIP(range.trim().replace(/\/\d{1,3}$/, '')) > 0;
  if (text.split(',').every(isRange)) return text;
  throw new InvalidArgumentError('It must be addresses or ranges, such as 127.0.0.1,10.0.0.0/8.');
}

function origin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('It must be like https://games.example.org, with no path.');
}
