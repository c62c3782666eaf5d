import { andThen, ok, type Result } from '../../core/result.ts';
import { formats } from '../../tournament/formats/catalog.ts';
import type { EntrantId } from '../../tournament/log.ts';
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
    await this.#runner.chains.settle(id);
    await this.#read(id);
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
    if (earlier.ok) await this.#runner.chains.settle(id);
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
    this.#runner.notePresence(joined.value, entrant, true);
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
    cutShort?: Promise<void>,
  ): Promise<Result<TournamentView>> {
    const seen = await longPoll(
      { seconds: after === undefined ? 0 : wait, cutShort },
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
      const leave = this.#keepPresent(seen.value, page.tokenHash);
      return ok({
        stop() {
          stop();
          leave?.();
        },
      });
    } finally {
      if (!seen?.ok) stop();
    }
  }

  async #act(access: Access, judge: Judge): Promise<Result<TournamentView>> {
    const ruled = await this.#runner.rule(access.id, judge);
    return ruled.ok ? this.show(access) : ruled;
  }

  /**
   * Keeps an entrant present until the returned function is called. When one of their pages closes,
   * any other, on any server, hears of that and says that they are still there.
   */
  #keepPresent({ tournament, viewer }: Seen, tokenHash: string): (() => void) | undefined {
    const { id, format } = tournament.setup;
    if (!isEntrant(viewer) || !formats[format].pairsPresent) return undefined;
    let latest = tournament;
    const note = (present: boolean): void => {
      if (entrantOf(latest, viewer).tokenHash !== tokenHash) return;
      this.#runner.notePresence(latest, viewer, present);
    };
    const hear = (heard: Tournament): void => {
      latest = heard;
      note(true);
    };
    const unwatch = this.#ledger.watch(id, hear);
    hear(this.#ledger.peek(id) ?? tournament);
    return () => {
      unwatch();
      note(false);
    };
  }

  async #read(id: string): Promise<Result<Tournament>> {
    const read = await this.#runner.read(id);
    return read.ok ? this.#runner.chains.mended(read.value) : read;
  }

  async #look({ id, token }: Access, heard?: Tournament): Promise<Result<Seen>> {
    const read = heard ? ok(heard) : await this.#read(id);
    if (!read.ok) {
      if (read.code !== 'tournament-not-found') return read;
      // A card names the event that it was printed for, and outlives it.
      const movedTo = token && (await this.#runner.chains.latestFor(hashToken(token)));
      return movedTo ? { ...read, values: { ...read.values, movedTo } } : read;
    }
    const tournament = read.value;
    return andThen(viewerOf(tournament, token), (viewer) => {
      if (isEntrant(viewer)) this.#runner.notePresence(tournament, viewer, true);
      return ok({ tournament, viewer });
    });
  }
}

function isEntrant(viewer: TournamentViewer): viewer is EntrantId {
  return viewer !== 'spectator' && viewer !== 'organiser';
}

function createdOf(tournament: Tournament, organiserToken: string): CreatedTournament {
  const cards = new Keys(organiserToken, tournament.setup).cards(tournament);
  return { id: tournament.setup.id, organiserToken, ...cards };
}
