// Judges requests. A `judge` function returns the entries that carry one out: none, if it has been
// carried out already. Judging a move means playing it, so that returns the match it leads to.
import type { Random } from '../core/random.ts';
import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { other, type Seat } from '../core/seat.ts';
import { isWhole } from '../core/settings.ts';
import type { Move } from '../games/catalog.ts';
import { type Entry, type FaultKind, MAX_ENTRIES, type MoveEntry } from './log.ts';
import { gameOf, isOver, type Match, statusOf, withMove } from './match.ts';

export interface Request {
  readonly seat: Seat;
  readonly at: number;
  /** The revision that the sender had seen. */
  readonly revision?: number | undefined;
}

export const MATCH_OVER = refuse('match-over', 'The match is over.');
export const MATCH_NOT_OVER = refuse('match-not-over', 'A rematch needs this match to be over.', {
  cause: 'rematch',
});

/** The match after a move. It is the same match if the move had been made already. */
export function playMove(
  match: Match,
  request: Request,
  input: unknown,
  random: Random,
): Result<Match> {
  const admitted = admitMove(match, request, input);
  if (!admitted.ok) return admitted;
  const asked = admitted.value;
  if (asked === null) return ok(match);
  const { seat } = request;
  const move = isLeftToChance(match, seat, asked)
    ? gameOf(match).placing!.draw(match.state, seat, random)
    : asked;
  return makeMove(match, request, asked, move);
}

/** The move in its one spelling, if the match can take one. Null if it has been made already. */
export function admitMove(match: Match, request: Request, input: unknown): Result<Move | null> {
  const { seat } = request;
  const game = gameOf(match);
  const parsed = game.parseMove(input, match.setup.variant.rules);
  if (!parsed.ok) return parsed;
  const asked = parsed.value;

  const isOthersPlacing = (entry: Entry): boolean =>
    entry.type === 'move' && entry.seat !== seat && !!game.placing?.includes(entry.move);
  const placing = game.placing?.includes(asked);
  const missed = missedBy(match, request).find((entry) => !(placing && isOthersPlacing(entry)));
  if (missed?.type === 'move' && missed.seat === seat) {
    if (JSON.stringify(missed.asked ?? missed.move) === JSON.stringify(asked)) return ok(null);
  }
  return refuseIfIdle(match) ?? refuseIfStale(match, request, missed) ?? parsed;
}

/** A move that will be refused draws nothing, so that it costs no search and no chance. */
export function isLeftToChance(match: Match, seat: Seat, asked: Move): boolean {
  return gameOf(match).placing?.isLeftToChance(match.state, seat, asked) ?? false;
}

/** `move` is the admitted move itself, or what was drawn for it. */
export function makeMove(
  match: Match,
  { seat, at }: Request,
  asked: Move,
  move: Move,
): Result<Match> {
  const played = gameOf(match).play(match.state, seat, move);
  if (!played.ok) return played;
  const entry: MoveEntry =
    move === asked ? { type: 'move', at, seat, move } : { type: 'move', at, seat, move, asked };
  return ok(withMove(match, entry, played.value));
}

export function judgeRewind(match: Match, request: Request, ply: number): Result<Entry[]> {
  const { seat, at } = request;
  if (!match.setup.rewind) {
    return refuse('rewind-not-allowed', 'This match was not made with "rewind": true.');
  }
  const [missed] = missedBy(match, request);
  if (missed?.type === 'rewind' && missed.seat === seat && missed.ply === ply) return ok([]);
  if (match.log.length >= MAX_ENTRIES) {
    return refuse('match-over', `The match is over: its log is full at ${MAX_ENTRIES} entries.`, {
      cause: 'log-full',
    });
  }
  const refusal = refuseIfStale(match, request, missed) ?? refuseIfNoSuchPly(match, ply);
  return refusal ?? ok([{ type: 'rewind', at, seat, ply }]);
}

export function judgeResignation(
  match: Match,
  { seat, at }: Request,
  fault?: FaultKind,
): Result<Entry[]> {
  if (isOver(match)) return MATCH_OVER;
  return ok([
    { type: 'end', at, winner: other(seat), reason: 'resigned', ...(fault && { fault }) },
  ]);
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
