import { InvalidArgumentError, Option } from 'commander';
import { nameIn } from '../server/http/door.ts';

/** The options of every command that starts a server. Each may be repeated, or hold a list. */
export function doorOptions(): Option[] {
  return [
    new Option('--allow-host <name>', 'answer to this name too').argParser(listOf(hostName)),
    new Option('--allow-origin <origin>', 'let pages of this origin call the server').argParser(
      listOf((text) => (text === '*' || text === 'null' ? text : pageOrigin(text))),
    ),
  ];
}

function listOf(read: (text: string) => string): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => [...earlier, ...(text.match(/[^\s,]+/g) ?? []).map(read)];
}

function hostName(text: string): string {
  const name = nameIn(text);
  if (name) return name;
  throw new InvalidArgumentError('It must be one whole name, like games.example.org.');
}

function pageOrigin(text: string): string {
  const url = URL.parse(text);
  const origin = url && nameIn(url.host) && `${url.protocol}//${url.host}`;
  if (origin && [origin, `${origin}/`].includes(url.href)) return origin;
  throw new InvalidArgumentError(
    'It must be like https://pupils.example.org, with no path; null for a file; or * for any page.',
  );
}
