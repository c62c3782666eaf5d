// Only hashes are stored, yet the desk must show the cards again. So an entrant's token and the
// invite are derived from the organiser's token, which the desk sends with every request.
import { createHmac } from 'node:crypto';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import type { EntrantId, Newcomer, Setup } from '../../tournament/log.ts';
import { holderOf } from '../../tournament/referee/entrants.ts';
import type { Entrant, Tournament } from '../../tournament/state.ts';
import type { TournamentViewer } from '../../tournament/view.ts';
import type { Card, Cards } from '../../wire/tournament-answers.ts';
import type { NewEntrant } from '../../wire/tournament-requests.ts';
import { hashToken } from '../ledger/secrets.ts';
import { computerPlayer } from '../matches/new-match.ts';
import { TOKEN_REQUIRED } from '../matches/seat-of.ts';

const WRONG_TOKEN = refuse(
  'wrong-token',
  'That token holds no place in this tournament. The organiser may have replaced it.',
  { cause: 'place' },
);
const NOT_ORGANISER = refuse('wrong-token', "Only the organiser's token can do this.", {
  cause: 'organiser',
});

type Event = Pick<Setup, 'id' | 'previous'>;

/** An event that runs another again has the same organiser's token, and needs other secrets. */
function prefixOf({ id, previous }: Event): string {
  return previous ? `${id} ` : '';
}

function purposeOf(event: Event, id: EntrantId, reissues: number): string {
  return `${prefixOf(event)}${id} ${reissues}`;
}

/** What an entrant's present token is derived from. */
export function sourceOfToken(event: Event, { id, revoked, card }: Entrant): string {
  return card ?? purposeOf(event, id, revoked.length);
}

/** The secrets that one organiser's token makes for one tournament. */
export class Keys {
  readonly #organiserToken: string;
  readonly #event: Event;

  constructor(organiserToken: string, event: Event) {
    this.#organiserToken = organiserToken;
    this.#event = event;
  }

  inviteHash(pastInvites: number): string {
    return hashToken(this.#invite(pastInvites));
  }

  /** An invite from before `regatta desk` cannot be shown, so opening replaces it. */
  inviteHashToOpen({ inviteHash, pastInvites }: Tournament): string {
    const isForeign = inviteHash !== null && inviteHash !== this.inviteHash(pastInvites);
    return this.inviteHash(pastInvites + (isForeign ? 1 : 0));
  }

  tokenHash(id: EntrantId, reissues: number): string {
    return hashToken(this.#derive(purposeOf(this.#event, id, reissues)));
  }

  /** `namesakes` counts the computers of this level before it, so that each can be told apart. */
  newcomer({ name, computer }: NewEntrant, id: EntrantId, namesakes: number): Newcomer {
    if (!computer) return { name: name!, tokenHash: this.tokenHash(id, 0) };
    const number = namesakes > 0 ? ` ${namesakes + 1}` : '';
    return { name: name ?? computerPlayer(computer).name + number, computer };
  }

  card(entrant: Entrant): Card {
    const { id, name, label, tokenHash } = entrant;
    const token = this.#derive(sourceOfToken(this.#event, entrant));
    return hashToken(token) === tokenHash ? { id, name, label, token } : { id, name, label };
  }

  cards({ entrants, pastInvites, inviteHash }: Tournament): Cards {
    const invite = this.#invite(pastInvites);
    return {
      entrants: entrants.map((entrant) => this.card(entrant)),
      ...(hashToken(invite) === inviteHash && { invite }),
    };
  }

  #invite(pastInvites: number): string {
    return this.#derive(`${prefixOf(this.#event)}invite ${pastInvites}`);
  }

  #derive(purpose: string): string {
    return createHmac('sha256', this.#organiserToken).update(purpose).digest('hex').slice(0, 32);
  }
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

export function entrantHolding(tournament: Tournament, token: string | undefined): Result<Entrant> {
  if (token === undefined) return TOKEN_REQUIRED;
  const entrant = holderOf(tournament, hashToken(token));
  return entrant ? ok(entrant) : WRONG_TOKEN;
}

export function refuseUnlessOrganiser(
  tournament: Tournament,
  token: string | undefined,
): Refusal | undefined {
  if (token === undefined) return TOKEN_REQUIRED;
  return hashToken(token) === tournament.organiserHash ? undefined : NOT_ORGANISER;
}
