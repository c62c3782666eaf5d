// Each function judges one request and returns the entries that carry it out. No entries means
// that the request has been carried out already.
import type { Random } from '../core/random.ts';
import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { other, type Seat } from '../core/seat.ts';
import { isWhole } from '../core/settings.ts';
import { type Entry, MAX_ENTRIES } from './log.ts';
import { gameOf, isOver, type Match, statusOf } from './match.ts';

export interface Request {
  readonly seat: Seat;
  readonly at: number;
  /** The revision that the sender had seen. */
  readonly revision?: number | undefined;
}

export const MATCH_OVER = refuse('match-over', 'The match is over.');
export const MATCH_NOT_OVER = refuse('match-not-over', 'A rematch needs this match to be over.');

export function judgeMove(
  match: Match,
  request: Request,
  input: unknown,
  random: Random,
): Result<Entry[]> {
  const { seat, at } = request;
  const game = gameOf(match);
  const parsed = game.parseMove(input, match.setup.variant.rules);
  if (!parsed.ok) return parsed;
  const asked = parsed.value;

  const isOthersPlacing = (entry: Entry): boolean =>
    entry.type === 'move' && entry.seat !== seat && !!game.placing?.includes(entry.move);
  const placing = game.placing?.includes(asked);
  const missed = missedBy(match, request).find((entry) => !(placing && isOthersPlacing(entry)));
  if (missed?.type === 'move' && missed.seat === seat) {
    if (JSON.stringify(missed.asked ?? missed.move) === JSON.stringify(asked)) return ok([]);
  }
  const refusal = refuseIfIdle(match) ?? refuseIfStale(match, request, missed);
  if (refusal) return refusal;

  const move = game.placing?.draw(match.state, seat, asked, random) ?? asked;
  const played = game.play(match.state, seat, move);
  if (!played.ok) return played;
  return ok([{ type: 'move', at, seat, move, ...(move === asked ? {} : { asked }) }]);
}

export function judgeRewind(match: Match, request: Request, ply: number): Result<Entry[]> {
  const { seat, at } = request;
  if (!match.setup.rewind) {
    return refuse('rewind-not-allowed', 'This match was not made with "rewind": true.');
  }
  const [missed] = missedBy(match, request);
  if (missed?.type === 'rewind' && missed.seat === seat && missed.ply === ply) return ok([]);
  if (match.log.length >= MAX_ENTRIES) {
    return refuse('match-over', `The match is over: its log is full at ${MAX_ENTRIES} entries.`);
  }
  const refusal = refuseIfStale(match, request, missed) ?? refuseIfNoSuchPly(match, ply);
  return refusal ?? ok([{ type: 'rewind', at, seat, ply }]);
}

export function judgeResignation(match: Match, { seat, at }: Request): Result<Entry[]> {
  if (isOver(match)) return MATCH_OVER;
  return ok([{ type: 'end', at, winner: other(seat), reason: 'resigned' }]);
}

export function refuseIfNoSuchPly({ line }: Match, ply: number): Refusal | undefined {
  if (isWhole(ply, 0, line.length)) return undefined;
  return refuse('no-such-ply', `There is no ply ${ply}: the match has plies 0 to ${line.length}.`);
}

/** The entries that changed the position after the revision that a request names. */
function missedBy({ log }: Match, { revision = log.length }: Request): Entry[] {
  return log.slice(revision).filter(({ type }) => ['move', 'rewind', 'end'].includes(type));
}

function refuseIfStale(match: Match, request: Request, missed?: Entry): Refusal | undefined {
  const present = match.log.length;
  if (!missed && (request.revision ?? present) <= present) return undefined;
  return refuse(
    'stale-revision',
    `The match is at revision ${present}, not ${request.revision}. Fetch it and choose again.`,
  );
}

function refuseIfIdle(match: Match): Refusal | undefined {
  const { state } = statusOf(match);
  if (state === 'over') return MATCH_OVER;
  if (state === 'waiting') return refuse('match-waiting', 'An invited player has yet to join.');
  return match.paused ? refuse('match-paused', 'The organiser has paused play.') : undefined;
}
