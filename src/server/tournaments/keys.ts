// Only hashes are stored, yet the desk must show the cards again. So an entrant's token and the
// invite are derived from the organiser's token, which the desk sends with every request.
import { createHmac } from 'node:crypto';
import type { Card, Cards } from '../../client/tournament-answers.ts';
import type { NewEntrant } from '../../client/tournament-requests.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { EntrantId, Newcomer } from '../../tournament/log.ts';
import type { Entrant, Tournament } from '../../tournament/state.ts';
import type { TournamentViewer } from '../../tournament/view.ts';
import { hashToken } from '../ledger/secrets.ts';
import { computerPlayer } from '../matches/new-match.ts';

const WRONG_TOKEN = refuse(
  'wrong-token',
  'That token holds no place in this tournament. The organiser may have replaced it.',
);

function derive(organiserToken: string, purpose: string): string {
  return createHmac('sha256', organiserToken).update(purpose).digest('hex').slice(0, 32);
}

export function entrantToken(organiserToken: string, id: EntrantId, reissues: number): string {
  return derive(organiserToken, `${id} ${reissues}`);
}

export function inviteOf(organiserToken: string, pastInvites: number): string {
  return derive(organiserToken, `invite ${pastInvites}`);
}

/** `namesakes` counts the computers of this level before it, so that each can be told apart. */
export function newcomerOf(
  { name, computer }: NewEntrant,
  token: string,
  namesakes: number,
): Newcomer {
  if (!computer) return { name: name!, tokenHash: hashToken(token) };
  const number = namesakes > 0 ? ` ${namesakes + 1}` : '';
  return { name: name ?? computerPlayer(computer).name + number, computer };
}

export function cardOf(organiserToken: string, { id, name, reissues, tokenHash }: Entrant): Card {
  const token = entrantToken(organiserToken, id, reissues);
  return hashToken(token) === tokenHash ? { id, name, token } : { id, name };
}

export function cardsOf(organiserToken: string, tournament: Tournament): Cards {
  const invite = inviteOf(organiserToken, tournament.pastInvites);
  return {
    entrants: tournament.entrants.map((entrant) => cardOf(organiserToken, entrant)),
    ...(hashToken(invite) === tournament.inviteHash && { invite }),
  };
}

export function holderOf({ entrants }: Tournament, tokenHash: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.tokenHash === tokenHash);
}

export function viewerOf(
  tournament: Tournament,
  token: string | undefined,
): Result<TournamentViewer> {
  if (token === undefined) return ok('spectator');
  const hash = hashToken(token);
  if (hash === tournament.organiserHash) return ok('organiser');
  const entrant = holderOf(tournament, hash);
  return entrant ? ok(entrant.id) : WRONG_TOKEN;
}
