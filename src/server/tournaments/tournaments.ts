import { andThen, ok, type Result } from '../../core/result.ts';
import {
  holderOf,
  judgeComeback,
  judgeJoin,
  judgeStepOut,
} from '../../tournament/referee/entrants.ts';
import { judgeRunAgain } from '../../tournament/referee/event.ts';
import { entrantOf, type Tournament } from '../../tournament/state.ts';
import {
  revisionShown,
  type TournamentView,
  type TournamentViewer,
  viewPairings,
  viewTournament,
} from '../../tournament/view.ts';
import type { CreatedTournament, Entered } from '../../wire/tournament-answers.ts';
import type {
  JoinTournament,
  NewTournament,
  RunAgain,
  TournamentQuery,
} from '../../wire/tournament-requests.ts';
import { longPoll } from '../ledger/long-poll.ts';
import { hashToken, newToken } from '../ledger/secrets.ts';
import type { Access, Watch, Watcher } from '../ledger/subject.ts';
import { letOthersIn } from '../let-others-in.ts';
import { now } from '../time.ts';
import type { ComputerPool } from '../workers/computer-pool.ts';
import { TournamentFeed } from './feed.ts';
import { entrantHolding, Keys, refuseUnlessOrganiser, viewerOf } from './keys.ts';
import { draftSuccessor, draftTournament, tokenLinksOf } from './new-tournament.ts';
import type { Judge, TournamentRunner } from './runner.ts';
import type { TournamentLedger } from './tournament-ledger.ts';

interface Seen {
  readonly tournament: Tournament;
  readonly viewer: TournamentViewer;
}

/** What can be done without the desk: make a tournament, join it, step out and back, and watch. */
export class Tournaments {
  readonly #ledger: TournamentLedger;
  readonly #runner: TournamentRunner;
  readonly #pool: ComputerPool;
  readonly #feeds = new Map<string, TournamentFeed>();

  constructor(ledger: TournamentLedger, runner: TournamentRunner, pool: ComputerPool) {
    this.#pool = pool;
    this.#ledger = ledger;
    this.#runner = runner;
  }

  async create(request: NewTournament): Promise<Result<CreatedTournament>> {
    const organiserToken = newToken();
    const chosen = await this.#pool.chooseVariant(request.preset, request.rules);
    // For the largest field, each of these steps takes tens of milliseconds.
    await letOthersIn();
    const draft = andThen(chosen, (variant) =>
      draftTournament({ ...request, variant }, request, organiserToken),
    );
    if (!draft.ok) return draft;
    const setup = draft.value;
    await letOthersIn();
    const tournament = await this.#ledger.create(setup, tokenLinksOf(setup.id, setup.entrants));
    await letOthersIn();
    return ok(createdOf(tournament, organiserToken));
  }

  /** An event has one successor: asking again answers with it, unless it has been deleted. */
  async runAgain({ id, token }: Access, request: RunAgain): Promise<Result<CreatedTournament>> {
    const earlier = await this.#ledger.update(id, async (tournament) => {
      const refusal = refuseUnlessOrganiser(tournament, token);
      if (refusal) return refusal;
      const { successor } = tournament;
      if (successor && (await this.#ledger.read(successor.id)).ok) return ok({ entries: [] });
      const { preset, rules } = request;
      const chosen = await (preset === undefined
        ? this.#pool.overridden(tournament.setup.variant, rules)
        : this.#pool.chooseVariant(preset, rules));
      const draft = andThen(chosen, (variant) =>
        draftSuccessor(tournament, { ...request, variant }, token!),
      );
      await letOthersIn();
      return andThen(draft, ({ setup, carried }) =>
        andThen(judgeRunAgain(tournament, setup.id, carried, now()), (entries) =>
          ok({
            entries,
            open: [this.#ledger.opening(setup)],
            tokens: tokenLinksOf(setup.id, setup.entrants),
          }),
        ),
      );
    });
    await letOthersIn();
    const next = earlier.ok ? await this.#ledger.read(earlier.value.successor!.id) : earlier;
    return andThen(
      next,
      (made) => refuseUnlessOrganiser(made, token) ?? ok(createdOf(made, token!)),
    );
  }

  async join(id: string, request: JoinTournament): Promise<Result<Entered>> {
    const { name, unique, token = newToken() } = request;
    const [tokenHash, inviteHash, idHash] = [
      hashToken(token),
      hashToken(request.invite),
      hashToken(id),
    ];
    const joined = await this.#runner.update(id, (tournament, { at }) =>
      judgeJoin(tournament, { name, unique, tokenHash, inviteHash, idHash }, at),
    );
    if (!joined.ok) return joined;
    const { id: entrant, label } = holderOf(joined.value, tokenHash)!;
    return ok({ entrant, token, label });
  }

  stepOut(access: Access): Promise<Result<TournamentView>> {
    return this.#act(access, (tournament, { at }) =>
      andThen(entrantHolding(tournament, access.token), (own) => judgeStepOut(tournament, own, at)),
    );
  }

  comeBack(access: Access): Promise<Result<TournamentView>> {
    return this.#act(access, async (tournament, { at }) => {
      const own = entrantHolding(tournament, access.token);
      if (!own.ok) return own;
      return judgeComeback(tournament, own.value, await this.#runner.untouchedIn(tournament), at);
    });
  }

  async show(
    access: Access,
    { after, wait = 0, pairings }: TournamentQuery = {},
    signal: AbortSignal = AbortSignal.abort(),
  ): Promise<Result<TournamentView>> {
    const seen = await longPoll(
      { seconds: after === undefined ? 0 : wait, signal },
      (follow) => this.#look(access, follow(this.#ledger, access.id)),
      ({ tournament }) => revisionShown(tournament) > after!,
    );
    return andThen(seen, ({ tournament, viewer }) => {
      const view = viewTournament(tournament, viewer, now());
      return ok(pairings && view.omitted > 0 ? { ...view, ...viewPairings(tournament, 0) } : view);
    });
  }

  /** Sends the present view at once, and then its changes. */
  async watch(access: Access, watcher: Watcher): Promise<Result<Watch>> {
    const { id, token = '' } = access;
    const feed = this.#feeds.get(id) ?? new TournamentFeed(this.#ledger, id);
    const page = { watcher, tokenHash: hashToken(token) };
    const stop = (): void => {
      if (feed.leave(page) && this.#feeds.get(id) === feed) this.#feeds.delete(id);
    };
    this.#feeds.set(id, feed);
    feed.enter(page);
    let seen: Result<Seen> | undefined;
    try {
      seen = await this.#look(access);
      if (!seen.ok) return seen;
      feed.show(page, seen.value.viewer, seen.value.tournament);
      return ok({ stop });
    } finally {
      if (!seen?.ok) stop();
    }
  }

  async #act(access: Access, judge: Judge): Promise<Result<TournamentView>> {
    const ruled = await this.#runner.rule(access.id, judge);
    return ruled.ok ? this.show(access) : ruled;
  }

  async #look({ id, token }: Access, heard?: Tournament): Promise<Result<Seen>> {
    const read = heard ? ok(heard) : await this.#runner.read(id);
    return andThen(read, (tournament) =>
      andThen(viewerOf(tournament, token), (viewer) => {
        const isEntrant = viewer !== 'spectator' && viewer !== 'organiser';
        if (isEntrant) this.#runner.checkIn(tournament, entrantOf(tournament, viewer));
        return ok({ tournament, viewer });
      }),
    );
  }
}

function createdOf(tournament: Tournament, organiserToken: string): CreatedTournament {
  const cards = new Keys(organiserToken, tournament.setup).cards(tournament);
  return { id: tournament.setup.id, organiserToken, ...cards };
}
