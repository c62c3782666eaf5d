// Keeps a tournament and its matches in step. Each function says what one of the two logs lacks.
import { bySeat, other, SEATS } from '../core/seat.ts';
import { variantOf } from '../games/catalog.ts';
import { clockOf, type Moment } from '../match/clock.ts';
import type { Entry as MatchEntry, Setup as MatchSetup, Ruling } from '../match/log.ts';
import { hasArrived, hasMoved, isOver, type Match, statusOf } from '../match/match.ts';
import type { GameEntry, PairingId, ResultEntry } from './log.ts';
import { indexOf, openGameOf, opponentsOf, type Pairing } from './pairing.ts';
import { entrantOf, pairingOf, type Tournament } from './state.ts';

/** The matches whose endings the tournament has yet to record. */
export function openMatchesOf({ pairings, calledOff }: Tournament): string[] {
  return [
    ...pairings.filter(openGameOf).map((pairing) => openGameOf(pairing)!.match),
    ...calledOff,
  ];
}

/** Whether a ruling may call this match off: it goes on, and only the computer has moved in it. */
export function isUntouched(match: Match): boolean {
  return (
    !isOver(match) && SEATS.every((seat) => match.players[seat].computer || !hasMoved(match, seat))
  );
}

/** The match for a game that is in the tournament's log. The computer's seeds are left to add. */
export function matchSetupOf(tournament: Tournament, game: GameEntry): MatchSetup {
  const { id, variant, secondsPerMove, noShowSeconds, labels } = tournament.setup;
  const pairing = pairingOf(tournament, game.pairing);
  const opponents = opponentsOf(pairing)!;
  return {
    id: game.match,
    at: game.at,
    variant: variantOf(variant.game, pairing.rules ?? variant.rules),
    players: bySeat((seat) => {
      const {
        id: entrant,
        label: name,
        computer,
        tokenHash,
      } = entrantOf(tournament, opponents[seat]);
      return computer ? { name, entrant, computer } : { name, entrant, tokenHash };
    }),
    first: game.first,
    rewind: false,
    secondsPerMove,
    ...(labels && { labels }),
    ...(tournament.setup.class && { class: tournament.setup.class }),
    tournament: { id, pairing: pairing.id, noShowSeconds },
  };
}

/** Records a match's ending, if it has ended and the tournament does not know. */
export function resultsOf(tournament: Tournament, match: Match, at: number): ResultEntry[] {
  const { id, tournament: origin } = match.setup;
  const pairing = pairingPlayedIn(tournament, match);
  const awaited = pairing ? openGameOf(pairing)?.match === id : tournament.calledOff.includes(id);
  const status = statusOf(match);
  if (!awaited || status.state !== 'over') return [];
  if (pairing?.outcome === null && resumptionsOwed(pairing, match) > 0) return [];
  const { state: _, ...ending } = status;
  const { winner, reason } = ending;
  const noShow = reason === 'timeout' && winner !== null && !hasMoved(match, other(winner));
  const unplayed = noShow || reason === 'abandoned' || reason === 'awarded';
  return [
    {
      type: 'result',
      at,
      pairing: origin!.pairing as PairingId,
      match: id,
      ...ending,
      ...(noShow && { noShow }),
      ...(isInterrupted(match) && { interrupted: true }),
      ...(unplayed && { opened: SEATS.filter((seat) => hasArrived(match, seat)) }),
    },
  ];
}

/** Passes the organiser's rulings on to a match: names, tokens, a pause, an early end, a correction. */
export function rulingsFor(tournament: Tournament, match: Match, moment: Moment): MatchEntry[] {
  const at = moment.now;
  const pairing = pairingPlayedIn(tournament, match);
  const ruling = rulingOn(pairing, match);
  const isNews = ruling?.kind !== match.ruling?.kind || ruling?.winner !== match.ruling?.winner;
  const entries: MatchEntry[] = isNews ? [{ type: 'ruling', at, ruling }] : [];
  if (pairing?.outcome === null) {
    // A rewind to the present ply takes the ending away, and leaves every move in place.
    const goOn: MatchEntry = { type: 'rewind', at, seat: 0, ply: match.ply };
    const owed = Array<MatchEntry>(resumptionsOwed(pairing, match)).fill(goOn);
    if (isOver(match) && owed.length === 0) return entries;
    return [...entries, ...owed, ...newsFor(tournament, pairing, match, moment)];
  }
  // An ending that play reached stays as it is. One that a ruling made follows the ruling.
  const winner = pairing?.winner ?? null;
  const { ending } = match;
  const ends = !isOver(match) || (ending?.reason === 'awarded' && ending.winner !== winner);
  const reason = winner === null ? 'abandoned' : 'awarded';
  const mayGoOn = !isOver(match) && winner !== null && match.ply > 0;
  return ends
    ? [...entries, { type: 'end', at, winner, reason, ...(mayGoOn && { mayGoOn }) }]
    : entries;
}

function isInterrupted({ log }: Match): boolean {
  const last = log.slice().findLast(({ type }) => type === 'end');
  return last !== undefined && 'mayGoOn' in last;
}

/** Until its match has caught up with a resumed game, the match's ending is the one that was undone. */
function resumptionsOwed(pairing: Pairing, { setup, log }: Match): number {
  const game = openGameOf(pairing);
  if (game?.match !== setup.id || !game.resumed) return 0;
  return Math.max(0, game.resumed - log.slice().filter(({ type }) => type === 'rewind').length);
}

/** How long the move has been owed, counted as a clock would, whether or not the match has one. */
export function waitedIn(match: Match, moment: Moment): number {
  const tournament = { ...match.setup.tournament!, noShowSeconds: 1 };
  const setup = { ...match.setup, secondsPerMove: 1, tournament };
  return clockOf({ ...match, setup }, moment)?.spentMs ?? 0;
}

function rulingOn(pairing: Pairing | undefined, match: Match): Ruling | null {
  if (!pairing) return { kind: 'called-off', winner: null };
  const { corrected, cause, winner, games } = pairing;
  if (corrected) return { kind: 'corrected', winner };
  const cutShort = games.at(-1)!.match === match.setup.id && games.at(-1)!.winner === null;
  return cutShort && (cause === 'withdrawn' || cause === 'bell') ? { kind: cause, winner } : null;
}

function newsFor(
  tournament: Tournament,
  pairing: Pairing,
  match: Match,
  moment: Moment,
): MatchEntry[] {
  const at = moment.now;
  const entries: MatchEntry[] = [];
  for (const seat of SEATS) {
    const { label: name, tokenHash } = entrantOf(tournament, opponentsOf(pairing)![seat]);
    const player = match.players[seat];
    if (name !== player.name) entries.push({ type: 'rename', at, seat, name });
    if (tokenHash && player.tokenHash && tokenHash !== player.tokenHash) {
      entries.push({ type: 'reissue', at, seat, tokenHash });
    }
  }
  if ((tournament.state === 'paused') === match.paused) return entries;
  const spentMs = waitedIn(match, moment);
  return [...entries, match.paused ? { type: 'resume', at } : { type: 'pause', at, spentMs }];
}

/** Undefined for a match that was called off. */
function pairingPlayedIn({ pairings }: Tournament, { setup }: Match): Pairing | undefined {
  const pairing = pairings[indexOf(setup.tournament!.pairing)];
  return pairing?.games.some(({ match }) => match === setup.id) ? pairing : undefined;
}
