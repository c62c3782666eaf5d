// Endings in words, for the terminal, the app and the bots' reports.
import { other, type Seat } from '../core/seat.ts';
import { type Names, subject } from '../core/wording.ts';
import { type GameReason, games, type Turn } from '../games/catalog.ts';
import type { Speaker } from '../messages/speaker.ts';
import { type Ending, FAULTS, type FaultKind, type Ruling } from './log.ts';

/** A position, with what a tournament has ruled on its match. Any `MatchView` will do. */
type Ruled = Turn & { readonly tournament?: { readonly ruling?: Ruling } | null };

/** Why a match ended, to go with a headline that names the winner. */
export function tellEnding(speaker: Speaker, turn: Ruled, ending: Ending, names: Names): string {
  return tell(speaker, turn, ending, names, false);
}

/** Why a match ended, and who won. */
export function tellOutcome(speaker: Speaker, turn: Ruled, ending: Ending, names: Names): string {
  return tell(speaker, turn, ending, names, true);
}

function tell(
  speaker: Speaker,
  turn: Ruled,
  ending: Ending,
  names: Names,
  saysWhoWon: boolean,
): string {
  if (turn.tournament?.ruling) return tellRuling(speaker, turn.tournament.ruling, names);
  const { t } = speaker;
  const { winner, reason } = ending;
  const { reasons, wording } = games[turn.game];
  if (winner !== null && reasons.includes(reason as GameReason)) {
    return wording.finish(speaker, { ...turn, winner, saysWhoWon }, names);
  }
  const cause = tellCause(speaker, ending, names);
  if (!saysWhoWon) return cause;
  return `${cause} ${winner === null ? t('game.nobodyWon') : t('game.won', subject(names, winner))}`;
}

function tellCause(speaker: Speaker, { winner, reason, fault }: Ending, names: Names): string {
  const { t } = speaker;
  const loser = subject(names, loserTo(winner));
  const causes: Record<Exclude<Ending['reason'], GameReason>, string> = {
    resigned: fault ? tellFault(speaker, fault, loser.name) : t('game.ending.resigned', loser),
    timeout: t('game.ending.timeout', loser),
    awarded: t('game.ending.awarded'),
    abandoned: t('game.ending.abandoned'),
    'move-limit': t('game.ending.moveLimit'),
  };
  // A later server may know more reasons.
  return causes[reason as keyof typeof causes] ?? t('game.ending.unknown');
}

function tellRuling({ t }: Speaker, { kind, winner }: Ruling, names: Names): string {
  if (kind === 'called-off' || kind === 'bell') return t(`game.ruling.${kind}`);
  const won =
    winner === null ? t('game.nobodyWonPairing') : t('game.wonPairing', subject(names, winner));
  return `${t(`game.ruling.${kind}`, subject(names, loserTo(winner)))} ${won}`;
}

function loserTo(winner: Seat | null): Seat {
  return other(winner ?? 0);
}

/** What a bot did wrong, as a sentence. */
export function tellFault({ t }: Speaker, code: string, bot: string): string {
  return t(`game.fault.${knownFault(code)}`, { bot, code });
}

function knownFault(code: string): FaultKind | 'other' {
  return FAULTS.find((each) => each === code) ?? 'other';
}
