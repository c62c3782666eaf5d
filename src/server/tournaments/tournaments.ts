import type { Join } from '../../client/match-requests.ts';
import type { CreatedTournament, Entered } from '../../client/tournament-answers.ts';
import type {
  NewEntrant,
  NewTournament,
  TournamentQuery,
} from '../../client/tournament-requests.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Level } from '../../match/log.ts';
import type { Entry, Newcomer, Setup } from '../../tournament/log.ts';
import { judgeAddition } from '../../tournament/referee.ts';
import { chooseSettings } from '../../tournament/settings.ts';
import { entrantIdAt, entrantOf, type Tournament } from '../../tournament/state.ts';
import { openTournament } from '../../tournament/tournament.ts';
import {
  type TournamentView,
  type TournamentViewer,
  viewTournament,
} from '../../tournament/view.ts';
import { longPoll } from '../ledger/long-poll.ts';
import { hashToken, newId, newToken } from '../ledger/secrets.ts';
import type { Access } from '../matches/matches.ts';
import { now } from '../time.ts';
import { TournamentFeed } from './feed.ts';
import { cardsOf, entrantToken, holderOf, inviteOf, newcomerOf, viewerOf } from './keys.ts';
import type { TournamentRunner } from './runner.ts';
import type { TournamentLedger } from './tournament-ledger.ts';

interface Sight {
  readonly tournament: Tournament;
  readonly viewer: TournamentViewer;
}

/** What anyone can do with a tournament: make one, join one, and watch. */
export class Tournaments {
  readonly #ledger: TournamentLedger;
  readonly #runner: TournamentRunner;

  constructor(ledger: TournamentLedger, runner: TournamentRunner) {
    this.#ledger = ledger;
    this.#runner = runner;
  }

  async create(request: NewTournament): Promise<Result<CreatedTournament>> {
    const { entrants = [], count = 0, joining = false } = request;
    const settings = chooseSettings(request, entrants.length + count, joining);
    if (!settings.ok) return settings;
    const organiserToken = newToken();
    const counted = Array.from({ length: count }, (_, index) => ({ name: `player${index}` }));
    const setup: Setup = {
      ...settings.value,
      id: newId(),
      at: now(),
      entrants: newcomersOf([...entrants, ...counted], organiserToken),
      organiserHash: hashToken(organiserToken),
      inviteHash: joining ? hashToken(inviteOf(organiserToken, 0)) : null,
    };
    const { id } = setup;
    const links = setup.entrants.flatMap(({ tokenHash: hash }) => (hash ? { hash, id } : []));
    await this.#ledger.create(setup, links);
    return ok({ id, organiserToken, ...cardsOf(organiserToken, openTournament(setup)) });
  }

  async join(id: string, { token = newToken(), ...join }: Join): Promise<Result<Entered>> {
    const joined = await this.#runner.update(id, (tournament, { at }) =>
      judgeJoin(tournament, { ...join, token }, at),
    );
    if (!joined.ok) return joined;
    return ok({ entrant: holderOf(joined.value, hashToken(token))!.id, token });
  }

  async show(
    access: Access,
    { after, wait = 0 }: TournamentQuery = {},
    signal: AbortSignal = AbortSignal.abort(),
  ): Promise<Result<TournamentView>> {
    const sight = await longPoll(
      { seconds: after === undefined ? 0 : wait, signal },
      (follow) => {
        follow(this.#ledger, access.id);
        return this.#look(access);
      },
      ({ tournament }) => tournament.revision > after!,
    );
    return sight.ok ? ok(viewTournament(sight.value.tournament, sight.value.viewer)) : sight;
  }

  /** Sends the present view at once, and later ones. A replaced token watches on as a spectator. */
  async watch(access: Access, send: (view: TournamentView) => void): Promise<Result<() => void>> {
    const feed = new TournamentFeed(send);
    const hash = hashToken(access.token ?? '');
    let viewer: TournamentViewer | undefined;
    let latest: Tournament | undefined;
    const offer = (tournament: Tournament): void => {
      latest = tournament;
      if (viewer) feed.offer(tournament, holds(tournament, viewer, hash) ? viewer : 'spectator');
    };
    const unwatch = this.#ledger.watch(access.id, offer);
    try {
      const sight = await this.#look(access);
      if (!sight.ok) return sight;
      viewer = sight.value.viewer;
      offer(latest ?? sight.value.tournament);
      return ok(() => {
        unwatch();
        feed.stop();
      });
    } finally {
      if (!viewer) unwatch();
    }
  }

  async #look({ id, token }: Access): Promise<Result<Sight>> {
    // Whoever has just made the winning move expects to see it counted.
    await this.#runner.caughtUp(id);
    const tournament = await this.#ledger.read(id);
    if (!tournament.ok) return tournament;
    const viewer = viewerOf(tournament.value, token);
    return viewer.ok ? ok({ tournament: tournament.value, viewer: viewer.value }) : viewer;
  }
}

function holds(tournament: Tournament, viewer: TournamentViewer, hash: string): boolean {
  if (viewer === 'spectator') return true;
  if (viewer === 'organiser') return tournament.organiserHash === hash;
  return entrantOf(tournament, viewer).tokenHash === hash;
}

function newcomersOf(wishes: readonly NewEntrant[], organiserToken: string): Newcomer[] {
  const seen = new Map<Level | undefined, number>();
  return wishes.map((wish, index) => {
    const namesakes = seen.get(wish.computer) ?? 0;
    seen.set(wish.computer, namesakes + 1);
    return newcomerOf(wish, entrantToken(organiserToken, entrantIdAt(index), 0), namesakes);
  });
}

/** Whoever has joined may ask again with the same token, also once joining is closed. */
function judgeJoin(tournament: Tournament, join: Required<Join>, at: number): Result<Entry[]> {
  const { setup, inviteHash, organiserHash } = tournament;
  const tokenHash = hashToken(join.token);
  if (holderOf(tournament, tokenHash)) return ok([]);
  if (inviteHash === null) {
    return refuse('joining-closed', 'Joining is closed. Ask the organiser to add you.');
  }
  if (hashToken(join.invite) !== inviteHash) {
    return refuse('wrong-invite', 'That invite is not, or no longer, for this tournament.');
  }
  if ([hashToken(setup.id), inviteHash, organiserHash].includes(tokenHash)) {
    return refuse(
      'token-not-secret',
      "A token must be a secret of its own: not the tournament's id, its invite or the organiser's token.",
    );
  }
  return judgeAddition(tournament, { name: join.name, tokenHash }, at);
}
