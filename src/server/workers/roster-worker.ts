// The entry of the thread that reads rosters.
import { readRoster } from '../../roster/read.ts';
import type { RosterChoices } from '../../roster/roster.ts';

export interface Upload {
  readonly bytes: Uint8Array;
  readonly choices: RosterChoices;
}

export type Reading = ReturnType<typeof readRoster>;

export default function read({ bytes, choices }: Upload): Reading {
  return readRoster(bytes, choices);
}
