import { FIRST_EVENT } from '../../classes/events.ts';
import type { Entry } from '../../classes/log.ts';
import { judgeChallenge, judgeDecline, judgeWish } from '../../classes/referee/challenges.ts';
import { findMember, type Judgement } from '../../classes/referee/members.ts';
import { judgeArrival } from '../../classes/referee/sign-in.ts';
import type { Class, Member } from '../../classes/state.ts';
import type { ClassView } from '../../classes/view.ts';
import { viewClass } from '../../classes/viewing.ts';
import { andThen, ok, type Result, unwrap } from '../../core/result.ts';
import { bySeat, type Pair, type Seat } from '../../core/seat.ts';
import { chooseVariant } from '../../games/catalog.ts';
import type { Setup as MatchSetup } from '../../match/log.ts';
import type { Decision } from '../ledger/ledger.ts';
import { newId, secureRandom } from '../ledger/secrets.ts';
import type { Access, Watch, Watcher } from '../ledger/subject.ts';
import { tokenLinks } from '../matches/new-match.ts';
import { now } from '../time.ts';
import { ClassFeed } from './feed.ts';
import type { ClassKeeper, ClassParts } from './keeper.ts';
import { admit, admitMember, guestTokenFor, seatHash } from './keys.ts';

export type Shown = Promise<Result<ClassView>>;

/** What can be done without the teacher's token: see a class, arrive, and challenge. */
export class Classes {
  readonly #parts: ClassParts;
  readonly #keeper: ClassKeeper;
  readonly #feeds = new Map<string, ClassFeed>();

  constructor(parts: ClassParts, keeper: ClassKeeper) {
    this.#parts = parts;
    this.#keeper = keeper;
  }

  async show({ id, token }: Access): Shown {
    return andThen(await this.#keeper.read(id), (scene) =>
      andThen(admit(scene.group, token), (role) =>
        ok(viewClass(scene, role, guestTokenFor(scene.group, role, token!))),
      ),
    );
  }

  /** Sends the present view at once, and then its changes. */
  async watch({ id, token }: Access, watcher: Watcher): Promise<Result<Watch>> {
    const scene = await this.#keeper.read(id);
    if (!scene.ok) return scene;
    const role = admit(scene.value.group, token);
    if (!role.ok) return role;
    const feed = this.#feeds.get(id) ?? new ClassFeed(this.#parts, scene.value);
    const page = { watcher, token: token! };
    this.#feeds.set(id, feed);
    feed.enter(page, scene.value);
    return ok({
      stop: () => {
        if (feed.leave(page) && this.#feeds.get(id) === feed) this.#feeds.delete(id);
      },
    });
  }

  arrive(access: Access): Shown {
    return this.#act(access, judgeArrival);
  }

  /** Two who want the same game begin it. Its entry and its match are one commit. */
  async challenge(access: Access, wanted: string | undefined): Shown {
    const { classes, matches } = this.#parts;
    await this.#keeper.read(access.id);
    const done = await classes.update(
      access.id,
      async (group): Promise<Result<Decision<Entry>>> => {
        const role = admitMember(group, access.token);
        if (!role.ok) return role;
        const { member } = role.value;
        const judged = judgeChallenge(group, await this.#keeper.currentOf(group), member, wanted);
        if (!judged.ok) return judged;
        const { to, opponent } = judged.value;
        if (!opponent) return andThen(judgeWish(member, to, now()), (entries) => ok({ entries }));
        const setup = draftGame(group, [opponent, member]);
        return ok({
          entries: [
            { type: 'game', at: setup.at, match: setup.id, between: [opponent.id, member.id] },
          ],
          open: [matches.opening(setup, access.id)],
          tokens: tokenLinks(setup),
        });
      },
    );
    return done.ok ? this.show(access) : done;
  }

  withdrawChallenge(access: Access): Shown {
    return this.#act(access, (_, member, at) => judgeWish(member, null, at));
  }

  decline(access: Access, challenger: string): Shown {
    return this.#act(access, (group, member, at) =>
      andThen(findMember(group, challenger), (other) => judgeDecline(member, other, at)),
    );
  }

  async #act(
    access: Access,
    judge: (group: Class, member: Member, at: number) => Judgement,
  ): Shown {
    const done = await this.#keeper.update(access.id, (group, at) =>
      andThen(admitMember(group, access.token), ({ member }) => judge(group, member, at)),
    );
    return done.ok ? this.show(access) : done;
  }
}

function draftGame(group: Class, players: Pair<Member>): MatchSetup {
  const { preset, labels } = group.settings;
  const latest = preset ? undefined : group.events.at(-1)?.settings.variant;
  return {
    id: newId(),
    at: now(),
    variant: latest ?? unwrap(chooseVariant(preset ?? FIRST_EVENT.preset)),
    players: bySeat((seat) => {
      const member = players[seat];
      return { name: member.label, member: member.id, tokenHash: seatHash(group, member) };
    }),
    first: secureRandom.below(2) as Seat,
    rewind: false,
    secondsPerMove: null,
    ...(labels && { labels }),
    tournament: null,
    class: group.setup.id,
  };
}
