// Whatever play alone did not decide, in words.
import type { PairingView, TournamentView } from '../../tournament/view.ts';
import { t } from '../language/speaker.ts';
import { isKnockout, nameIn, versus } from './wording.ts';

type Remark = 'corrected' | 'bell' | 'lot' | 'walkover' | 'awarded' | 'void';

function kindOfRemark({ outcome, cause, corrected }: PairingView): Remark | null {
  if (corrected) return 'corrected';
  if (cause === 'bell' || cause === 'lot') return cause;
  return outcome === 'played' || outcome === 'bye' ? null : outcome;
}

/** For a caption, and shorter for a bracket's box. Undefined for a bye, or a result from play. */
export function remarkOn(pairing: PairingView): { words: string; short: string } | undefined {
  const kind = kindOfRemark(pairing);
  if (!kind) return undefined;
  return {
    words: t(`event.resultRemark.${kind}.words`),
    short: t(`event.resultRemark.${kind}.abbreviation`),
  };
}

/** How a settled pairing ended, or that its result was taken back. */
export function tellResult(view: TournamentView, settled: PairingView): string {
  const { outcome, cause, corrected, entrants, round } = settled;
  const pairing = versus(view, settled);
  if (settled.reopened) return t('event.result.takenBack', { pairing });
  if (cause === 'bell') return t('event.result.bell', { pairing });
  if (settled.winner === null) return t('event.result.notPlayed', { pairing });
  const winner = nameIn(view, settled.winner);
  if (corrected) return t('event.result.corrected', { pairing, winner });
  if (cause === 'lot') return t('event.result.byLot', { pairing, winner });
  if (outcome === 'awarded') return t('event.result.awarded', { pairing, winner });
  if (outcome === 'played') return t('event.result.played', { pairing, winner });
  if (outcome === 'bye') {
    return t(view.rounds ? 'event.result.byeAsWin' : 'event.result.bye', { winner, round });
  }
  const loser = entrants.find((entrant) => entrant !== settled.winner);
  if (!loser) return t('event.result.walkoverNoOpponent', { winner });
  return t(
    cause === 'withdrawn' ? 'event.result.walkoverWithdrawn' : 'event.result.walkoverAbsent',
    { winner, loser: nameIn(view, loser) },
  );
}

/** What put the winner ahead of the runner-up, where their results did not. */
export function tellDecider(view: TournamentView): string | undefined {
  if (view.decidedBy === null) return undefined;
  if (view.decidedBy !== 'lot') {
    return t('event.titleDecided.tieBreak', {
      tieBreak: t(`event.tieBreak.${view.decidedBy}.title`),
    });
  }
  return t(isKnockout(view) ? 'event.titleDecided.lotInFinal' : 'event.titleDecided.lot');
}

export function tellCutRounds({ rounds, roundsCut }: TournamentView): string | undefined {
  if (!roundsCut) return undefined;
  return t(`event.roundsCut.${roundsCut.cause}`, { from: roundsCut.from, to: rounds! });
}
