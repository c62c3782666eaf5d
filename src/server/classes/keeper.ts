import type { Logger } from 'pino';
import { DOUBT_MS } from '../../classes/class.ts';
import { findEvent, outcomeOwed, rulingsOwed } from '../../classes/events.ts';
import type { Entry, MemberId } from '../../classes/log.ts';
import { refuseGame } from '../../classes/referee/challenges.ts';
import type { Judgement } from '../../classes/referee/members.ts';
import { type Class, currentEvent, lessonAt, type Member, memberOf } from '../../classes/state.ts';
import type { Scene } from '../../classes/viewing.ts';
import { andThen, ok, type Result } from '../../core/result.ts';
import { bySeat } from '../../core/seat.ts';
import { isOver, type Match } from '../../match/match.ts';
import type { TimeAndChance } from '../../tournament/director.ts';
import { type Judgement as EventJudgement, judgePause } from '../../tournament/referee/event.ts';
import type { Tournament } from '../../tournament/state.ts';
import { Queues } from '../ledger/queues.ts';
import type { MatchLedger } from '../matches/match-ledger.ts';
import { type Store, StoreUnavailable } from '../store/store.ts';
import { now } from '../time.ts';
import { type TournamentRunner, timeAndChance } from '../tournaments/runner.ts';
import type { TournamentLedger } from '../tournaments/tournament-ledger.ts';
import { type ClassLedger, isUnsettled } from './class-ledger.ts';
import { seatHash } from './keys.ts';
import { renameEverywhere } from './renaming.ts';

const LOOK_IN_LESSON_EVERY_MS = 3000;
const LOOK_EVERY_MS = 30_000;

export interface ClassParts {
  readonly store: Store;
  readonly classes: ClassLedger;
  readonly tournaments: TournamentLedger;
  readonly matches: MatchLedger;
  readonly runner: TournamentRunner;
  readonly log: Logger;
}

export type Judge = (group: Class, at: number) => Judgement | Promise<Judgement>;

/**
 * Keeps classes in step with their events and games. What one log must tell another takes a second
 * commit. A class stays due while such a commit may be missing, and the sweep makes up for it.
 */
export class ClassKeeper {
  readonly #parts: ClassParts;
  readonly #turns = new Queues();
  /** The events and games of which news waits for its turn. */
  readonly #waiting = new Set<string>();
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(parts: ClassParts) {
    this.#parts = parts;
    parts.tournaments.onCommit(({ setup }) => {
      if (setup.class)
        this.#hear(setup.class, setup.id, () => this.#follow(setup.class!, setup.id));
    });
    parts.matches.onCommit((match, entries) => {
      const { id, class: group, tournament } = match.setup;
      if (!group || tournament || (entries.length > 0 && !isOver(match))) return;
      this.#hear(group, id, () => this.#followGame(group, id));
    });
  }

  /** With all that its current event and its desks have done: a correction shows at once. */
  async read(id: string): Promise<Result<Scene>> {
    await this.#turns.run(id, async () => {});
    const read = await this.#readInTime(id);
    if (!read.ok) return read;
    const latest = currentEvent(read.value);
    const doubted = read.value.events.filter((each) => each === latest || each.doubtUntil !== null);
    for (const event of doubted) await this.#follow(id, event.id);
    const group = this.#parts.classes.peek(id) ?? read.value;
    return ok({ group, current: await this.currentOf(group) });
  }

  async currentOf(group: Class): Promise<Tournament | undefined> {
    const event = currentEvent(group);
    const read = event && (await this.#parts.tournaments.read(event.id));
    return read?.ok && read.value.state !== 'over' ? read.value : undefined;
  }

  async update(id: string, judge: Judge): Promise<Result<Class>> {
    const read = await this.#readInTime(id);
    return read.ok ? this.#append(id, judge) : read;
  }

  /** Nobody would be there to move, so a running event is paused rather than lost by everyone. */
  async endLesson(group: Class): Promise<Result<Class>> {
    for (const { id } of group.events.filter(({ over }) => !over)) {
      await this.#parts.runner.rule(id, (event, { at }) => judgePause(event, true, at));
    }
    return this.#append(group.setup.id, ({ lesson }, at) =>
      ok(lesson && lesson.since === group.lesson?.since ? [{ type: 'lesson-end', at }] : []),
    );
  }

  /** Comes before a ruling, so that a crash after it cannot keep it from the season. */
  async expectRuling(id: string, event: string): Promise<void> {
    await this.#append(id, (group, at) =>
      andThen(findEvent(group, event), ({ doubtUntil }) =>
        ok((doubtUntil ?? 0) > at + DOUBT_MS / 2 ? [] : [{ type: 'ruling', at, event }]),
      ),
    );
  }

  /** Does all that is left to do, and says when to look again. The sweep calls it too. */
  async attend(id: string): Promise<number> {
    const read = await this.#readInTime(id);
    if (!read.ok) return 0;
    const { events, members } = read.value;
    for (const event of events.filter(isUnsettled)) await this.#follow(id, event.id);
    for (const match of new Set(members.flatMap(({ playing }) => playing ?? []))) {
      await this.#followGame(id, match);
    }
    for (const member of members.filter(({ renaming }) => renaming)) {
      await renameEverywhere(this.#parts, id, member.id);
    }
    const { lesson } = read.value;
    return lesson ? Math.min(lesson.until, now() + LOOK_IN_LESSON_EVERY_MS) : now() + LOOK_EVERY_MS;
  }

  /** For an event or a game that has been deleted. */
  async forget(id: string, deleted: string): Promise<void> {
    await this.#follow(id, deleted);
    await this.#followGame(id, deleted);
  }

  async idle(): Promise<void> {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }

  async #readInTime(id: string): Promise<Result<Class>> {
    const read = await this.#parts.classes.read(id);
    const isOverdue = read.ok && read.value.lesson && !lessonAt(read.value, now());
    return isOverdue ? this.endLesson(read.value) : read;
  }

  #append(id: string, judge: Judge): Promise<Result<Class>> {
    return this.#parts.classes.update(id, async (group) =>
      andThen(await judge(group, now()), (entries) =>
        ok({
          entries,
          tokens: entries.flatMap((entry) =>
            entry.type === 'sign-in' ? { hash: entry.tokenHash, id } : [],
          ),
        }),
      ),
    );
  }

  /** Each judge reads the other log afresh, so that a slow server cannot write older news last. */
  async #follow(id: string, eventId: string): Promise<void> {
    const { classes, tournaments, runner } = this.#parts;
    const rulings = async (event: Tournament, given: TimeAndChance): Promise<EventJudgement> =>
      andThen(await classes.read(id), (group) =>
        ok(rulingsOwed(group, event, given, (member) => seatHash(group, member))),
      );
    const event = await runner.read(eventId);
    const owed = event.ok ? await rulings(event.value, timeAndChance(now())) : event;
    if (owed.ok && owed.value.length > 0) await runner.rule(eventId, rulings);
    await this.#append(id, async (group, at) => {
      const known = findEvent(group, eventId);
      if (!known.ok) return ok([]);
      const read = await tournaments.read(eventId);
      if (!read.ok) return ok([{ type: 'event-deleted', at, event: eventId }]);
      return ok(outcomeOwed(known.value, read.value, at));
    });
  }

  async #followGame(id: string, match: string): Promise<void> {
    await this.#append(id, async (group, at) => {
      const read = await this.#parts.matches.read(match);
      const isKnown = group.members.some(({ playing }) => playing === match);
      if (read.ok && !isOver(read.value))
        return ok(isKnown ? [] : rematchOf(group, read.value, at));
      return ok(isKnown ? [{ type: 'game-over', at, match }] : []);
    });
  }

  #hear(id: string, about: string, follow: () => Promise<void>): void {
    if (this.#waiting.has(about)) return;
    this.#waiting.add(about);
    const done = this.#turns
      .run(id, () => {
        this.#waiting.delete(about);
        return follow();
      })
      .catch((err: unknown) => {
        // The class stays due, so the sweep tries again.
        if (err instanceof StoreUnavailable) return;
        this.#parts.log.error({ err, class: id }, 'A class could not be told of a result');
      })
      .finally(() => this.#underWay.delete(done));
    this.#underWay.add(done);
  }
}

export function playersOf(group: Class, { players }: Match): Member[] {
  return players.map(({ member }) => memberOf(group, member as MemberId));
}

function rematchOf(group: Class, match: Match, at: number): Entry[] {
  const players = playersOf(group, match);
  if (refuseGame(group, undefined, players)) return [];
  return [
    { type: 'game', at, match: match.setup.id, between: bySeat((seat) => players[seat]!.id) },
  ];
}
