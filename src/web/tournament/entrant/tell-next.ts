import type { Next } from '../../../tournament/next.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { entrantIn, nameIn, pairingIn, roundOf, versus } from '../wording.ts';

type Told = readonly [headline: string, detail: string];

const STAY = 'Keep this page open: your game opens here by itself.';

/** What an entrant does or waits for, in words. */
export function tellNext(view: TournamentView, entrant: string, next: Next): Told {
  const { out } = entrantIn(view, entrant);
  if (next.step === 'nothing') return tellEnd(view, entrant, out);
  if (view.state === 'paused') {
    return ['The organiser has paused play', `No clock is running. ${STAY}`];
  }
  switch (next.step) {
    case 'play': {
      const pairing = pairingIn(view, next.pairing)!;
      const [own, theirs] =
        pairing.entrants[0] === entrant ? pairing.score : pairing.score.toReversed();
      const series = ` · Game ${pairing.matches.length}, best of ${view.bestOf} · ${own}–${theirs}`;
      return [
        `You play ${nameIn(view, next.opponent)}`,
        roundOf(view, pairing) + (view.bestOf > 1 ? series : ''),
      ];
    }
    case 'pairing': {
      const cause =
        view.pace === 'manual' ? 'The organiser starts it' : 'It starts once they are free';
      return [`Next you play ${nameIn(view, next.opponent)}`, `${cause}. ${STAY}`];
    }
    case 'opponent':
      return [tellOpponent(view, next.pairing, next.from), STAY];
    case 'round':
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

function tellEnd(view: TournamentView, entrant: string, out: string | undefined): Told {
  if (view.winner === entrant) return ['You are the champion!', 'Well played.'];
  if (view.runnerUp === entrant) return ['You are the runner-up', 'Well played.'];
  if (out) {
    const cause = out === 'absent' ? 'You are marked absent' : 'The organiser has withdrawn you';
    return ['You are out of the tournament', `${cause}. If that is a mistake, tell the organiser.`];
  }
  const rank = view.standings.find((standing) => standing.entrant === entrant)?.rank;
  if (!rank) return ['The tournament is over', 'You had no game, so you have no place.'];
  const place = `in place ${rank} of ${view.standings.length}`;
  return view.state === 'over'
    ? ['The tournament is over', `You finished ${place}.`]
    : ['You have played your last game', `You are ${place} so far, and can watch the rest.`];
}
