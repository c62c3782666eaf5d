// Names that nobody chose are stored in one form, and shown in each reader's language.
import { DEFAULT_NAMES } from '../../match/default-names.ts';
import { computerName, type Level } from '../../match/log.ts';
import { UNNAMED } from '../../tournament/labels.ts';
import { BLANK_NAME } from '../../wire/limits.ts';
import { t } from '../language/speaker.ts';

const ROLES = Object.keys(DEFAULT_NAMES) as (keyof typeof DEFAULT_NAMES)[];

export function tellName(stored: string): string {
  const role = ROLES.find((each) => DEFAULT_NAMES[each] === stored);
  return role ? t(`shell.defaultName.${role}`) : tellGivenName(stored);
}

const STAND_INS = new Map<string, 'removed' | 'unnamed'>([
  [BLANK_NAME, 'removed'],
  [UNNAMED, 'unnamed'],
]);

/** A name that somebody gave, or what stands in its place, with any namesake's number. */
export function tellGivenName(stored: string): string {
  const name = stored.replace(/ \(\d+\)$/, '');
  const standIn = STAND_INS.get(name);
  return standIn ? t(`shell.defaultName.${standIn}`) + stored.slice(name.length) : stored;
}

export function tellComputer(level: Level): string {
  return t(`shell.defaultName.computer.${level}`);
}

/** A name that was given stays as it is. A tournament numbers the computers that have none. */
export function tellComputerName(stored: string, level: Level): string {
  const unnamed = computerName(level);
  const suffix = stored.slice(unnamed.length);
  return stored.startsWith(unnamed) && /^( \d+)?$/.test(suffix)
    ? tellComputer(level) + suffix
    : tellGivenName(stored);
}
