import { membersIn } from '../../classes/events.ts';
import { refuseGame } from '../../classes/referee/challenges.ts';
import type { Class } from '../../classes/state.ts';
import { andThen, ok, type Refusal, type Result } from '../../core/result.ts';
import type { Match } from '../../match/match.ts';
import type { Tournament } from '../../tournament/state.ts';
import { notFound } from '../ledger/ledger.ts';
import { hashToken } from '../ledger/secrets.ts';
import type { Access, Subject, Watch, Watcher } from '../ledger/subject.ts';
import type { Owed } from '../matches/turns.ts';
import type { LogKind } from '../store/store.ts';
import { type ClassKeeper, type ClassParts, playersOf } from './keeper.ts';
import { admit, seatHash, standInFor } from './keys.ts';

/** What a request is let through with. */
export interface Pass {
  /** To use in place of the token that it came with. */
  readonly token: string | undefined;
  /** Present if what it asks for belongs to a class. */
  readonly group?: Class;
  readonly isTeacher?: boolean;
}

/**
 * Stands before every route and watch of a match or a tournament. One that belongs to a class is
 * open only to that class's tokens, and behind the gate it is an ordinary match or tournament.
 */
export class Gate {
  readonly #parts: ClassParts;
  readonly #keeper: ClassKeeper;

  constructor(parts: ClassParts, keeper: ClassKeeper) {
    this.#parts = parts;
    this.#keeper = keeper;
  }

  /** Someone of the class who has no place in it reads as a spectator. */
  async pass(kind: LogKind, { id, token }: Access, to: 'read' | 'act'): Promise<Result<Pass>> {
    const owner = kind === 'class' ? id : (await this.#known(kind, id))?.setup.class;
    if (!owner) return ok({ token });
    const read = await this.#parts.classes.read(owner);
    if (!read.ok) return notFound(kind);
    const group = read.value;
    const role = admit(group, token);
    if (!role.ok) return role;
    if (kind === 'class') return ok({ token, group });
    const member = role.value.role === 'member' ? role.value.member : undefined;
    const isTeacher = role.value.role === 'teacher';
    const hasPlace =
      to === 'act' ||
      (member
        ? await this.#holdsPlace(kind, id, group, member)
        : kind === 'tournament' && isTeacher);
    return ok({ token: hasPlace ? standInFor(group, role.value) : undefined, group, isTeacher });
  }

  /** The same subject, for as long as the watcher's token is good. */
  guard(kind: LogKind, subject: Subject): Subject {
    return async (access, watcher) => {
      const pass = await this.pass(kind, access, 'read');
      if (!pass.ok) return pass;
      const { token, group } = pass.value;
      if (!group) return subject(access, watcher);
      const unwatch = this.#endWithToken(group, access.token, watcher);
      let started: Result<Watch> | undefined;
      try {
        started = await subject({ id: access.id, token }, watcher);
      } finally {
        if (!started?.ok) unwatch();
      }
      return andThen(started, ({ stop, move }) =>
        ok<Watch>({
          stop() {
            unwatch();
            stop();
          },
          // Another server may have signed them out, and its news may be on its way.
          move:
            move &&
            (async (...made) => {
              const again = await this.pass(kind, access, 'act');
              return again.ok ? move(...made) : again;
            }),
        }),
      );
    };
  }

  /** Asking for turns names no log. A token that holds no seat itself may be a member's. */
  async turns(
    token: string | undefined,
    owed: (token: string | undefined) => Promise<Result<Owed>>,
  ): Promise<Result<Owed>> {
    const own = await owed(token);
    if (!isUnknown(own)) return own;
    const logs = await this.#parts.store.logsOfToken(hashToken(token!));
    const id = logs.find(({ kind }) => kind === 'class')?.id;
    if (!id) return own;
    const standIn = async (): Promise<Result<string>> =>
      andThen(await this.#parts.classes.read(id), (group) =>
        andThen(admit(group, token), (role) => ok(standInFor(group, role))),
      );
    const before = await standIn();
    if (!before.ok) return before;
    const turns = await owed(before.value);
    return andThen(await standIn(), () =>
      isUnknown(turns) ? ok({ turns: [], done: true }) : turns,
    );
  }

  /** A rematch is one more challenge. */
  async refuseRematch(id: string, matchId: string): Promise<Refusal | undefined> {
    const scene = await this.#keeper.read(id);
    const match = await this.#parts.matches.read(matchId);
    if (!scene.ok || !match.ok) return undefined;
    const { setup, next } = match.value;
    if (setup.tournament || next) return undefined;
    const { group, current } = scene.value;
    const players = playersOf(group, match.value);
    if (players.some(({ playing }) => playing === matchId)) return undefined;
    return refuseGame(group, current, players);
  }

  #endWithToken(group: Class, token: string | undefined, watcher: Watcher): () => void {
    const { classes } = this.#parts;
    const check = (latest: Class): void => {
      const role = admit(latest, token);
      if (!role.ok) watcher.end(role);
    };
    const unwatch = classes.watch(group.setup.id, check, watcher.end);
    check(classes.peek(group.setup.id) ?? group);
    return unwatch;
  }

  async #holdsPlace(
    kind: 'match' | 'tournament',
    id: string,
    group: Class,
    member: { readonly id: string },
  ): Promise<boolean> {
    if (kind === 'tournament') {
      const event = await this.#parts.tournaments.read(id);
      return event.ok && membersIn(event.value).has(member.id);
    }
    const { players = [] } = ((await this.#known(kind, id)) ?? {}) as Partial<Match>;
    const hash = seatHash(group, member);
    return players.some(({ tokenHash }) => tokenHash === hash);
  }

  /** A log's class never changes, so any state of it will do, and other logs pay for no read. */
  async #known(kind: 'match' | 'tournament', id: string): Promise<Match | Tournament | undefined> {
    const ledger = kind === 'match' ? this.#parts.matches : this.#parts.tournaments;
    const known = ledger.peek(id);
    if (known) return known;
    const read = await ledger.read(id);
    return read.ok ? read.value : undefined;
  }
}

function isUnknown(turns: Result<Owed>): boolean {
  return !turns.ok && turns.code === 'unknown-token';
}
