// Whatever play alone did not decide, in words.
import { counted } from '../../core/words.ts';
import { TIE_BREAKS } from '../../tournament/standings.ts';
import type { PairingView, TournamentView } from '../../tournament/view.ts';
import { isKnockout, nameIn, versus } from './wording.ts';

/** For a caption, and shorter for a bracket's box. Undefined for a bye, or a result from play. */
export function remarkOn({
  outcome,
  cause,
  corrected,
}: PairingView): { words: string; short: string } | undefined {
  if (corrected) return { words: 'Corrected', short: 'corr.' };
  if (cause === 'bell') return { words: 'Stopped by the bell', short: '–' };
  if (cause === 'lot') return { words: 'By lot', short: 'lot' };
  if (outcome === 'walkover') return { words: 'Walkover', short: 'w/o' };
  if (outcome === 'awarded') return { words: 'Awarded', short: 'awd' };
  return outcome === 'void' ? { words: 'Not played', short: 'out' } : undefined;
}

/** How a settled pairing ended, or that its result was taken back. */
export function tellResult(view: TournamentView, pairing: PairingView): string {
  const { outcome, cause, corrected, entrants } = pairing;
  const pair = versus(view, pairing);
  if (pairing.reopened) return `The result of ${pair} was taken back, so it is played after all.`;
  if (cause === 'bell') return `The bell stopped ${pair}, which counts for nobody.`;
  if (pairing.winner === null) return `${pair} was not played, and nobody won it.`;
  const winner = nameIn(view, pairing.winner);
  if (corrected) return `The organiser corrected ${pair}: ${winner} wins.`;
  if (cause === 'lot') return `${pair} reached the limit on moves, and ${winner} won by lot.`;
  if (outcome === 'awarded') return `The organiser awarded ${pair} to ${winner}.`;
  if (outcome === 'played') return `${winner} won ${pair}.`;
  if (outcome === 'bye') {
    return `${winner} has a bye in round ${pairing.round}${view.rounds ? ', which counts as a win' : ''}.`;
  }
  const loser = entrants.find((entrant) => entrant !== pairing.winner);
  if (!loser) return `${winner} has a walkover, since no opponent came through.`;
  const why = cause === 'withdrawn' ? 'was withdrawn' : 'was absent';
  return `${winner} has a walkover, since ${nameIn(view, loser)} ${why}.`;
}

/** What put the winner ahead of the runner-up, where their results did not. */
export function tellDecider(view: TournamentView): string | undefined {
  if (view.decidedBy === null) return undefined;
  if (view.decidedBy !== 'lot') {
    return `Level on wins, so a tie-break decided the title: ${TIE_BREAKS[view.decidedBy].title}.`;
  }
  const cause = isKnockout(view)
    ? 'The final reached the limit on moves'
    : 'Level on wins and on every tie-break';
  return `${cause}, so the lot decided the title.`;
}

export function tellCutRounds({ rounds, roundsCut }: TournamentView): string | undefined {
  if (!roundsCut) return undefined;
  const cause =
    roundsCut.cause === 'few-entrants'
      ? 'too few started for more'
      : 'no further round could be paired without a rematch';
  return `Cut from ${counted(roundsCut.from, 'round')} to ${rounds}: ${cause}.`;
}
