import { ok, type Result } from '../../core/result.ts';
import type { Entry } from '../../match/log.ts';
import type { Match } from '../../match/match.ts';
import { admitMove, isLeftToChance, makeMove, type Request } from '../../match/referee.ts';
import type { Decision } from '../ledger/ledger.ts';
import type { ComputerPool } from '../workers/computer-pool.ts';

/** As the referee's `playMove`, but a fleet is drawn in the pool, since that can take long. */
export async function decideMove(
  match: Match,
  request: Request,
  input: unknown,
  pool: ComputerPool,
): Promise<Result<Decision<Entry, Match>>> {
  const admitted = admitMove(match, request, input);
  if (!admitted.ok) return admitted;
  const asked = admitted.value;
  if (asked === null) return ok({ entries: [] });
  const { seat } = request;
  const move = isLeftToChance(match, seat, asked) ? await pool.draw(match, seat) : asked;
  const next = makeMove(match, request, asked, move);
  return next.ok ? ok({ entries: next.value.log.slice(match.log.length), next: next.value }) : next;
}
