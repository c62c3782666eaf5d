import { Stored } from './stored.ts';

/** An `aided` game had a hint or a move taken back. A `practice` game began in the middle of another. */
export type Help = 'aided' | 'practice';

function storedHelp(id: string): Stored<Help | null> {
  return new Stored<Help | null>(`help.${id}`, null);
}

export function helpIn(id: string): Help | null {
  return storedHelp(id).get();
}

export function noteHelp(id: string, help: Help): void {
  if (!helpIn(id)) storedHelp(id).set(help);
}
