// The entry of the thread that reads rosters.
import { readRoster } from '../../roster/read.ts';

export interface Upload {
  readonly bytes: Uint8Array;
  readonly column: string | undefined;
}

export type Reading = ReturnType<typeof readRoster>;

export default function read({ bytes, column }: Upload): Reading {
  return readRoster(bytes, column);
}
