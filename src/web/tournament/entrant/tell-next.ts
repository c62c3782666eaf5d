import type { PairingView, TournamentView, You } from '../../../tournament/view.ts';
import { t } from '../../language/speaker.ts';
import { entrantIn, inARow, nameIn, pairingIn, roundOf, versus } from '../wording.ts';

export type Player = Extract<You, { role: 'entrant' }>;

type Told = readonly [headline: string, detail: string];

function told(headline: string, ...sentences: string[]): Told {
  return [headline, sentences.join(' ')];
}

/** What an entrant does or waits for, in words. */
export function tellNext(view: TournamentView, you: Player): Told {
  const { entrant, next } = you;
  if (next.step === 'nothing') return tellEnd(view, you);
  const stay = t('entrant.detail.stay');
  if (view.state === 'paused')
    return told(t('entrant.headline.paused'), t('entrant.detail.paused'), stay);
  switch (next.step) {
    case 'play':
      return told(
        t('entrant.headline.playing', { name: nameIn(view, next.opponent) }),
        tellPlay(view, entrant, pairingIn(view, next.pairing)!),
      );
    case 'pairing':
      return told(
        t('entrant.headline.nextOpponent', { name: nameIn(view, next.opponent) }),
        t(
          view.pace === 'manual'
            ? 'entrant.detail.organiserStartsGame'
            : 'entrant.detail.opponentBusy',
        ),
        stay,
      );
    case 'opponent':
      return told(tellOpponent(view, next.pairing, next.from), stay);
    case 'round':
      if (view.durationSeconds)
        return told(t('entrant.headline.waitingForOpponent'), tellScore(view, entrant), stay);
      if (you.bye) return told(t('entrant.headline.bye'), t('entrant.detail.byeIsWin'), stay);
      return told(t('entrant.headline.waitingForRound'), t('entrant.detail.nextRound'), stay);
    case 'start':
      return told(t('entrant.headline.entered'), t('entrant.detail.notStarted'), stay);
  }
}

function tellPlay(view: TournamentView, entrant: string, pairing: PairingView): string {
  const { steppedOut } = entrantIn(view, entrant);
  if (view.durationSeconds) {
    const score = tellScore(view, entrant);
    return steppedOut ? `${score} ${t('entrant.detail.steppingOut')}` : score;
  }
  const [own, theirs] =
    pairing.entrants[0] === entrant ? pairing.score : pairing.score.toReversed();
  const series = { game: pairing.matches.length, games: view.bestOf, own: own!, theirs: theirs! };
  return inARow(
    roundOf(view, pairing),
    view.bestOf > 1 && t('entrant.detail.series', series),
    steppedOut && t('entrant.detail.sittingOut'),
  );
}

function tellOpponent(view: TournamentView, own: string, from: string): string {
  const feeder = pairingIn(view, from);
  if (!feeder || feeder.entrants.includes(null)) return t('entrant.headline.opponentUnknown');
  const meetsLoser = feeder.next.loser === own && feeder.next.winner !== own;
  return t(meetsLoser ? 'entrant.headline.nextLoserOf' : 'entrant.headline.nextWinnerOf', {
    pairing: versus(view, feeder),
  });
}

function tellScore(view: TournamentView, entrant: string): string {
  const count = view.standings.find((standing) => standing.entrant === entrant)?.wins ?? 0;
  return t('entrant.detail.points', { count });
}

function tellEnd(view: TournamentView, { entrant, bye, canComeBack }: Player): Told {
  const { out, steppedOut } = entrantIn(view, entrant);
  const over = view.state === 'over';
  const place = tellPlace(view, entrant);
  const [appeal, praise] = [t('entrant.detail.appeal'), t('entrant.detail.wellPlayed')];
  if (out === 'withdrawn') return told(t('entrant.headline.withdrawn'), place, appeal);
  if (view.winner === entrant) return told(t('entrant.headline.champion'), praise);
  if (out && !(steppedOut && over)) {
    const headline = t(
      steppedOut && view.durationSeconds
        ? 'entrant.headline.steppedOut'
        : 'entrant.headline.absent',
    );
    return canComeBack
      ? told(headline, t('entrant.detail.untilBack'))
      : told(headline, place, appeal);
  }
  if (view.runnerUp === entrant) return told(t('entrant.headline.runnerUp'), praise);
  if (over) return told(t('entrant.headline.over'), place);
  if (bye) return told(t('entrant.headline.byeInLastRound'), t('entrant.detail.byeIsWin'), place);
  return told(t('entrant.headline.lastGamePlayed'), place, t('entrant.detail.watchTheRest'));
}

function tellPlace({ standings, state }: TournamentView, entrant: string): string {
  const rank = standings.find((standing) => standing.entrant === entrant)?.rank;
  if (!rank) return t('entrant.detail.noPlace');
  return t(state === 'over' ? 'entrant.detail.finalPlace' : 'entrant.detail.placeSoFar', {
    rank,
    count: standings.length,
  });
}
