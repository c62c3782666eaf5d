import type { MemberId } from '../../classes/log.ts';
import { findMember, type Judgement } from '../../classes/referee/members.ts';
import {
  type Attempt,
  judgeNewcomer,
  judgeSignIn,
  refuseIfLocked,
  refuseNewcomer,
  wrongPin,
} from '../../classes/referee/sign-in.ts';
import { activeMembers, type Class, memberIdAt, memberOf } from '../../classes/state.ts';
import { nameOf } from '../../classes/viewing.ts';
import { andThen, ok, type Result, refuse } from '../../core/result.ts';
import type { Destination, SignedIn } from '../../wire/class-answers.ts';
import type { SignIn } from '../../wire/class-requests.ts';
import { Queues } from '../ledger/queues.ts';
import { hashToken, newToken } from '../ledger/secrets.ts';
import { TOKEN_REQUIRED } from '../matches/seat-of.ts';
import { type Codes, isCodeOf, WRONG_CODE } from './codes.ts';
import type { ClassKeeper, ClassParts } from './keeper.ts';
import { admitMember, hashPin, workKeyOf } from './keys.ts';

/** The way into a class, and out. */
export class SignIns {
  readonly #parts: ClassParts;
  readonly #keeper: ClassKeeper;
  readonly #codes: Codes;
  /** One try at a time for each member, so that a flood of them costs only a few slow hashes. */
  readonly #tries = new Queues();

  constructor(parts: ClassParts, keeper: ClassKeeper, codes: Codes) {
    this.#parts = parts;
    this.#keeper = keeper;
    this.#codes = codes;
  }

  async lookUp(code: string, address: string): Promise<Result<Destination>> {
    const found = await this.#codes.find(code, address);
    if (!found.ok) return found;
    if (found.value.kind !== 'class') return ok(found.value);
    const { kind, group } = found.value;
    const { language, newcomers } = group.settings;
    const members = activeMembers(group).map((member) => ({
      ...nameOf(member),
      ...(member.pinHash !== null && { hasPin: true as const }),
    }));
    return ok({ kind, id: group.setup.id, name: group.name, language, newcomers, members });
  }

  /** Resolves once a latecomer has their place in the current event. */
  async signIn(request: SignIn, address: string): Promise<Result<SignedIn>> {
    const found = await this.#codes.find(request.code, address);
    if (!found.ok) return found;
    if (found.value.kind !== 'class') return WRONG_CODE;
    const { id } = found.value.group.setup;
    const signedIn = await this.#tries.run(`${id} ${request.member}`, () =>
      this.#try(id, request, address),
    );
    if (signedIn.ok) await this.#keeper.read(id);
    return signedIn;
  }

  /** Asking again, or after the lesson has ended it, is no mistake. */
  async signOut(token: string | undefined): Promise<Result<unknown>> {
    if (token === undefined) return TOKEN_REQUIRED;
    const tokenHash = hashToken(token);
    const logs = await this.#parts.store.logsOfToken(tokenHash);
    const owner = logs.find(({ kind }) => kind === 'class');
    if (!owner) return refuse('unknown-token', "That token is not from a member's sign-in.");
    return this.#keeper.update(owner.id, (group, at) => {
      const role = admitMember(group, token);
      return ok(role.ok ? [{ type: 'sign-out', at, member: role.value.member.id, tokenHash }] : []);
    });
  }

  /** The PIN is hashed before the class's turn to write is taken, so that nobody waits for that. */
  async #try(id: string, request: SignIn, address: string): Promise<Result<SignedIn>> {
    const { code, name, pin, ownDevice = false } = request;
    const read = await this.#parts.classes.read(id);
    if (!read.ok) return read;
    const expected = whoAsks(read.value, request, address);
    if (!expected.ok) return expected;
    const member = expected.value;
    const token = newToken();
    const pinHash = await hashPin(read.value, member, pin);
    const attempt: Attempt = { pinHash, tokenHash: hashToken(token), ownDevice, address };

    let overtaken = false;
    const done = await this.#keeper.update(id, (group, at): Judgement => {
      if (!isCodeOf(group, code)) return WRONG_CODE;
      return andThen(whoAsks(group, request, address), (asking) => {
        overtaken = asking !== member;
        if (overtaken) return ok([]);
        if (name !== undefined) return judgeNewcomer(group, name, attempt, at);
        return judgeSignIn(memberOf(group, member), attempt, at);
      });
    });
    if (!done.ok) return done;
    // Another newcomer has taken the number that this PIN was salted with.
    if (overtaken) return this.#try(id, request, address);
    const after = memberOf(done.value, member);
    if (after.pinHash !== pinHash) return wrongPin(after, address);
    return ok({
      token,
      class: id,
      member,
      label: after.label,
      workKey: workKeyOf(done.value, after),
    });
  }
}

/** The member's id, or the one that a newcomer would get. */
function whoAsks(group: Class, { member, name }: SignIn, address: string): Result<MemberId> {
  if (name !== undefined)
    return refuseNewcomer(group, name) ?? ok(memberIdAt(group.members.length));
  return andThen(
    findMember(group, member!),
    (found) => refuseIfLocked(found, address) ?? ok(found.id),
  );
}
