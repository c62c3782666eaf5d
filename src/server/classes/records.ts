import { membersIn } from '../../classes/events.ts';
import { gradebookOf, recordOf } from '../../classes/gradebook.ts';
import type { Copy } from '../../classes/kept.ts';
import type { Member } from '../../classes/state.ts';
import type { ReadHandIn } from '../../classes/tasks.ts';
import type { Gradebook, MemberRecord, PastGame, PastGames } from '../../classes/view.ts';
import { andThen, ok, type Result, refuse } from '../../core/result.ts';
import { bySeat, type Seat } from '../../core/seat.ts';
import { type Match, statusOf } from '../../match/match.ts';
import { type PastMove, viewMoves } from '../../match/view.ts';
import type { Access } from '../ledger/subject.ts';
import { letOthersIn } from '../let-others-in.ts';
import { ofLivingTasks } from './hand-ins.ts';
import type { ClassKeeper, ClassParts } from './keeper.ts';
import { admitTeacher, admitToRecord, type Found, seatHash } from './keys.ts';

/** A page ends with the event in which it reaches this many. */
const GAMES_PER_PAGE = 20;

interface Played {
  readonly match: Match;
  readonly seat: Seat;
}

export type MemberExport = MemberRecord & {
  games: (PastGame & { moves: PastMove[] })[];
  handIns: ReadHandIn[];
  kept: (Copy & { name: string })[];
};

/** The gradebook, and all that is kept of one member. */
export class Records {
  readonly #parts: ClassParts;
  readonly #keeper: ClassKeeper;

  constructor(parts: ClassParts, keeper: ClassKeeper) {
    this.#parts = parts;
    this.#keeper = keeper;
  }

  async gradebook({ id, token }: Access, season: number | undefined): Promise<Result<Gradebook>> {
    const scene = await this.#keeper.read(id);
    if (!scene.ok) return scene;
    const { group } = scene.value;
    const role = admitTeacher(group, token);
    if (!role.ok) return role;
    if (season !== undefined && (season < 1 || season > group.season)) {
      return refuse('season-not-found', `This class has seasons 1 to ${group.season}.`);
    }
    const { work } = this.#parts.store;
    const [receipts, progress] = await Promise.all([work.lastReceipts(id), work.progress(id)]);
    return ok(gradebookOf(group, { receipts, progress }, season));
  }

  async record(access: Access, id: string): Promise<Result<MemberRecord>> {
    return andThen(await this.#find(access, id), ({ group, member }) =>
      ok(recordOf(group, member)),
    );
  }

  async games(access: Access, id: string, before?: string): Promise<Result<PastGames>> {
    const found = await this.#find(access, id);
    if (!found.ok) return found;
    const games: PastGame[] = [];
    for await (const { played, next } of this.#history(found.value, before)) {
      games.push(...played.map(viewGame));
      if (games.length >= GAMES_PER_PAGE) return ok({ games, next });
    }
    return ok({ games, next: null });
  }

  async export(access: Access, id: string): Promise<Result<MemberExport>> {
    const found = await this.#find(access, id);
    if (!found.ok) return found;
    const isOwn = admitTeacher(found.value.group, access.token).ok === false;
    const games: MemberExport['games'] = [];
    for await (const { played } of this.#history(found.value)) {
      for (const game of played) {
        // A game that goes on keeps its secrets, from the teacher too.
        const moves = viewMoves(game.match, isOwn ? game.seat : 'spectator');
        games.push({ ...viewGame(game), moves });
      }
    }
    const { group, member } = found.value;
    const { work } = this.#parts.store;
    const handIns = ofLivingTasks(group, await work.readHandIns(access.id, { member: id }));
    const kept = await work.copies(access.id, { member: id });
    return ok({ ...recordOf(group, member), games, handIns, kept });
  }

  async #find({ id, token }: Access, wanted: string): Promise<Result<Found>> {
    return andThen(await this.#keeper.read(id), ({ group }) => admitToRecord(group, token, wanted));
  }

  /** A member's games, an event or a challenge at a time, the newest first. */
  async *#history(
    { group, member }: Found,
    before?: string,
  ): AsyncGenerator<{ played: Played[]; next: string | null }> {
    const { store, matches } = this.#parts;
    const hash = seatHash(group, member);
    const logs = (await store.logsOfToken(hash)).filter(({ id }) => !before || id < before);
    for (const { kind, id } of logs.toReversed()) {
      const played: Played[] = [];
      for (const each of kind === 'match' ? [id] : await this.#matchesIn(id, member)) {
        const match = await matches.read(each);
        if (!match.ok) continue;
        played.unshift({
          match: match.value,
          seat: match.value.players[0].tokenHash === hash ? 0 : 1,
        });
      }
      yield { played, next: id === logs[0]!.id ? null : id };
      await letOthersIn();
    }
  }

  async #matchesIn(id: string, member: Member): Promise<string[]> {
    const event = await this.#parts.tournaments.read(id);
    const entrant = event.ok && membersIn(event.value).get(member.id);
    if (!entrant) return [];
    const own = event.value.pairings.filter(({ slots }) => slots.includes(entrant.id));
    return own.flatMap(({ games }) => games.map(({ match }) => match)).sort();
  }
}

function viewGame({ match, seat }: Played): PastGame {
  const { id, at, tournament, variant } = match.setup;
  const players = bySeat((each) => match.players[each].name);
  return {
    id,
    at,
    event: tournament?.id ?? null,
    variant,
    players,
    seat,
    result: resultOf(match, seat),
  };
}

function resultOf(match: Match, seat: Seat): PastGame['result'] {
  const status = statusOf(match);
  if (status.state !== 'over') return 'playing';
  const { winner } = match.ruling ?? status;
  if (winner === null) return 'undecided';
  return winner === seat ? 'won' : 'lost';
}
