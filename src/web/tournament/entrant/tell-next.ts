import { counted } from '../../../core/words.ts';
import type { TournamentView, You } from '../../../tournament/view.ts';
import { entrantIn, nameIn, pairingIn, roundOf, versus } from '../wording.ts';

export type Player = Extract<You, { role: 'entrant' }>;

type Told = readonly [headline: string, detail: string];

const STAY = 'Keep this page open: your game opens here by itself.';
const APPEAL = 'If that is a mistake, tell the organiser.';

/** What an entrant does or waits for, in words. */
export function tellNext(view: TournamentView, you: Player): Told {
  const { entrant, next } = you;
  if (next.step === 'nothing') return tellEnd(view, you);
  if (view.state === 'paused') {
    return ['The organiser has paused play', `No clock is running. ${STAY}`];
  }
  switch (next.step) {
    case 'play': {
      const pairing = pairingIn(view, next.pairing)!;
      const [own, theirs] =
        pairing.entrants[0] === entrant ? pairing.score : pairing.score.toReversed();
      const series = ` · Game ${pairing.matches.length}, best of ${view.bestOf} · ${own}–${theirs}`;
      const standing = view.durationSeconds
        ? tellScore(view, entrant)
        : roundOf(view, pairing) + (view.bestOf > 1 ? series : '');
      return [`You play ${nameIn(view, next.opponent)}`, standing + tellLeaving(view, entrant)];
    }
    case 'pairing': {
      const cause =
        view.pace === 'manual' ? 'The organiser starts it' : 'It starts once they are free';
      return [`Next you play ${nameIn(view, next.opponent)}`, `${cause}. ${STAY}`];
    }
    case 'opponent':
      return [tellOpponent(view, next.pairing, next.from), STAY];
    case 'round':
      if (view.durationSeconds)
        return ['Waiting for an opponent', `${tellScore(view, entrant)} ${STAY}`];
      if (you.bye) return ['You have the bye this round', `It counts as a win. ${STAY}`];
      return ['Waiting for this round to finish', `Then the next one is paired. ${STAY}`];
    case 'start':
      return ['You are in', `The organiser has yet to start. ${STAY}`];
  }
}

function tellOpponent(view: TournamentView, own: string, from: string): string {
  const feeder = pairingIn(view, from);
  if (!feeder || feeder.entrants.includes(null)) return 'Your next opponent is not yet known';
  const side = feeder.next.loser === own && feeder.next.winner !== own ? 'loser' : 'winner';
  return `Next you play the ${side} of ${versus(view, feeder)}`;
}

function tellScore(view: TournamentView, entrant: string): string {
  const wins = view.standings.find((standing) => standing.entrant === entrant)?.wins ?? 0;
  return `You have ${counted(wins, 'point')}.`;
}

function tellLeaving(view: TournamentView, entrant: string): string {
  if (!entrantIn(view, entrant).steppedOut) return '';
  return view.durationSeconds ? ' You step out after this game.' : ' · Then you sit out';
}

function tellEnd(view: TournamentView, { entrant, bye, canComeBack }: Player): Told {
  const { out, steppedOut } = entrantIn(view, entrant);
  const over = view.state === 'over';
  const place = tellPlace(view, entrant);
  if (out === 'withdrawn') return ['The organiser has withdrawn you', `${place} ${APPEAL}`];
  if (view.winner === entrant) return ['You are the champion!', 'Well played.'];
  if (out && !(steppedOut && over)) {
    const headline =
      steppedOut && view.durationSeconds ? 'You are stepped out' : 'You are marked absent';
    if (canComeBack) return [headline, 'You are not paired until you say that you are back.'];
    return [headline, `${place} ${APPEAL}`];
  }
  if (view.runnerUp === entrant) return ['You are the runner-up', 'Well played.'];
  if (over) return ['The tournament is over', place];
  if (bye) return ['You have the bye in the last round', `It counts as a win. ${place}`];
  return ['You have played your last game', `${place} You can watch the rest.`];
}

function tellPlace({ standings, state }: TournamentView, entrant: string): string {
  const rank = standings.find((standing) => standing.entrant === entrant)?.rank;
  if (!rank) return 'Without a game, you have no place.';
  const place = `in place ${rank} of ${standings.length}`;
  return state === 'over' ? `You finished ${place}.` : `You are ${place} so far.`;
}
