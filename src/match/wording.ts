// Endings, clocks and refusals in words, for the terminal, the app and the bots' reports.
import { tellDuration } from '../core/durations.ts';
import type { Refusal } from '../core/result.ts';
import { other, type Seat } from '../core/seat.ts';
import { type GameName, type GameReason, games, type Turn } from '../games/catalog.ts';
import type { Ending, FaultKind, Ruling } from './log.ts';

/** What to call a seat at the start of a sentence: a name, or "You". */
export type Call = (seat: Seat) => string;

/** A position, with what a tournament has ruled on its match. Any `MatchView` will do. */
type Ruled = Turn & { readonly tournament?: { readonly ruling?: Ruling } | null };

/** Why a match ended, to go with a headline that names the winner. */
export function tellEnding(turn: Ruled, ending: Ending, call: Call): string {
  return tell(turn, ending, call, false);
}

/** Why a match ended, and who won. */
export function tellOutcome(turn: Ruled, ending: Ending, call: Call): string {
  return tell(turn, ending, call, true);
}

function tell(
  turn: Ruled,
  { winner, reason, fault }: Ending,
  call: Call,
  namesWinner: boolean,
): string {
  if (turn.tournament?.ruling) return tellRuling(turn.tournament.ruling, call);
  const game = games[turn.game];
  if (winner !== null && game.reasons.includes(reason as GameReason)) {
    const { by, deed, remark } = game.wording.finish(winner, turn.rules, turn.view);
    const result = namesWinner ? ` and ${by === winner ? 'won' : 'lost'}` : '';
    return `${call(by)} ${deed}${result}.${remark ? ` ${remark}` : ''}`;
  }
  const loser = call(other(winner ?? 0));
  const causes: Record<Exclude<Ending['reason'], GameReason>, string> = {
    resigned: fault ? `${loser} ${tellFault(fault)}.` : `${loser} resigned.`,
    timeout: `${loser} ran out of time.`,
    awarded: 'The organiser decided the game.',
    abandoned: 'The game was abandoned.',
    'move-limit': 'The game reached the limit on moves.',
  };
  // A later server may know more reasons.
  const cause = causes[reason as keyof typeof causes] ?? 'The game is over.';
  return namesWinner ? `${cause} ${winner === null ? 'Nobody' : call(winner)} won.` : cause;
}

function tellRuling({ kind, winner }: Ruling, call: Call): string {
  const won = `${winner === null ? 'Nobody' : call(winner)} won the pairing.`;
  const sentences: Record<Ruling['kind'], string> = {
    corrected: `The organiser corrected the result. ${won}`,
    withdrawn: `${call(other(winner ?? 0))} had to stop, withdrawn by the organiser. ${won}`,
    'called-off': 'A ruling called this game off, and it counts for nobody.',
    bell: 'The bell stopped this game, and it counts for nobody.',
  };
  return sentences[kind];
}

const FAULT_WORDS: Readonly<Record<string, string>> = {
  exited: 'crashed',
  timeout: 'gave no move in time',
  'not-a-move': 'printed what was not a move',
  'line-too-long': 'printed too long a line',
  'illegal-move': 'made an illegal move',
} satisfies Record<FaultKind, string>;

/** Words that follow a bot's name. */
export function tellFault(kind: string): string {
  return `${FAULT_WORDS[kind] ?? 'could not play'} (fault: ${kind})`;
}

export function explainClock(seconds: number): string {
  return `Each move has ${tellDuration(seconds)}, and running out loses the game.`;
}

const FOR_PLAYERS: Readonly<Record<string, string>> = {
  'stale-revision': 'The game has moved on: look again.',
  'rewind-not-allowed': 'This game does not allow taking back moves.',
  'no-such-ply': 'That move is not part of the game any more.',
};

/** A refused move or rewind, for a player. The refusal's own sentence may speak to a programmer. */
export function tellRefusal(game: GameName, refusal: Refusal): string {
  return games[game].wording.refusal?.(refusal) ?? FOR_PLAYERS[refusal.code] ?? refusal.detail;
}
