// A busy server reads from many sockets in one turn of the event loop. Doing each step for all of
// them at once keeps that step's code in the processor's cache, and lets their writes share a sync.
import { setImmediate } from 'node:timers/promises';

interface LoopTurn {
  /** Resolves once all sockets have been read. */
  readonly read: Promise<void>;
  /** Resolves once all that waited for `read` has run as far as it can. */
  readonly decided: Promise<void>;
}

let current: LoopTurn | undefined;

export function thisTurn(): LoopTurn {
  current ??= { read: setImmediate(), decided: setImmediate().then(forget) };
  return current;
}

function forget(): void {
  current = undefined;
}
