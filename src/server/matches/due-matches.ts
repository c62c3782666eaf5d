import { ok } from '../../core/result.ts';
import { clockOf, timeoutOf } from '../../match/clock.ts';
import type { Heartbeat } from '../jobs/heartbeat.ts';
import type { Attend } from '../jobs/sweep.ts';
import type { ComputerTurns } from './computer-turns.ts';
import { type MatchLedger, TAKEOVER_MS } from './match-ledger.ts';

/** Ends a match whose time has run out, and takes up a computer's turn that was dropped. */
export function attendToMatches(
  ledger: MatchLedger,
  heartbeat: Heartbeat,
  computers: ComputerTurns,
): Attend {
  return async (id) => {
    if (computers.isBusyWith(id)) return 0;
    const match = await ledger.update(id, (match) => {
      const moment = heartbeat.moment();
      const ending = timeoutOf(match, moment);
      return ok({ entries: ending ? [{ type: 'end', at: moment.now, ...ending }] : [] });
    });
    if (!match.ok) return 0;
    computers.consider(match.value);
    const moment = heartbeat.moment();
    const remainingMs = clockOf(match.value, moment)?.remainingMs ?? TAKEOVER_MS;
    return moment.now + Math.min(remainingMs, TAKEOVER_MS);
  };
}
