import { createCipheriv, createHmac, hash } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH, readCode } from '../../classes/code.ts';
import { LESSON_MINUTES } from '../../classes/limits.ts';
import { type Class, lessonAt } from '../../classes/state.ts';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import type { GivenCode } from '../../wire/class-answers.ts';
import type { NewCode } from '../../wire/class-requests.ts';
import { hashToken, newToken } from '../ledger/secrets.ts';
import type { StoredCode } from '../store/codes.ts';
import { now } from '../time.ts';
import type { ClassKeeper, ClassParts } from './keeper.ts';

/**
 * From one address, counted for all servers. A room of 35 may each mistype twice, and a guesser has
 * about one chance in 150,000 of finding a lesson's code among the 113 million before it expires.
 */
export const WRONG_CODES = { most: 80, withinMs: 10 * 60_000 } as const;
const MOST_KEPT_OUT = 100;
const DAY_MS = 24 * 60 * 60_000;

export const WRONG_CODE = refuse('wrong-code', 'That code is wrong, or it has expired.');

export type Found = { readonly kind: 'class'; readonly group: Class } | NewCode;

/** Hands out short codes, and finds what one leads to. */
export class Codes {
  readonly #parts: ClassParts;
  readonly #keeper: ClassKeeper;

  constructor(parts: ClassParts, keeper: ClassKeeper) {
    this.#parts = parts;
    this.#keeper = keeper;
  }

  /** A new code, unless the one to be kept is still this class's. */
  async forClass(id: string, until: number, kept: string | undefined): Promise<string> {
    const stored = { kind: 'class', id, until, sealed: '' } as const;
    if (kept && (await this.#parts.store.codes.claim(hashToken(kept), stored, now()))) return kept;
    return this.#claim(newToken(), () => stored);
  }

  /** The code follows from the invite and the day, so a page that asks again shows the same one. */
  async forInvite({ kind, id, invite }: NewCode): Promise<Result<GivenCode>> {
    const { matches, tournaments } = this.#parts;
    const read = await (kind === 'match' ? matches.read(id) : tournaments.read(id));
    if (!read.ok) return read;
    const invited = 'players' in read.value ? read.value.players : [read.value];
    if (!invited.some(({ inviteHash }) => inviteHash === hashToken(invite))) {
      const detail = `That invite is not, or no longer, for this ${kind}.`;
      return refuse('wrong-invite', detail, { cause: kind });
    }
    const until = now() + LESSON_MINUTES * 60_000;
    const seed = `${invite} ${Math.floor(now() / DAY_MS)}`;
    const code = await this.#claim(seed, (each) => ({
      kind,
      id,
      until,
      sealed: mask(invite, each),
    }));
    return ok({ code, until });
  }

  /** Past the limit, a right code gets the same answer as a wrong one, or guessing would go on. */
  async find(typed: string, address: string): Promise<Result<Found>> {
    const { codes } = this.#parts.store;
    const found = await this.#destination(readCode(typed));
    if (!found && (await codes.countWrong(address, now(), WRONG_CODES))) return WRONG_CODE;
    const waitMs = await codes.barredFor(address, now(), WRONG_CODES);
    if (!found) return tooMany(waitMs);
    if (waitMs === 0) return ok(found);
    if (found.kind !== 'class') return tooMany(waitMs);
    if (found.group.lesson!.letIn.includes(address)) return ok(found);
    await this.#keeper.update(found.group.setup.id, ({ lesson }, at) => {
      const known = lesson ? [...lesson.keptOut, ...lesson.letIn] : [address];
      const isNews = !known.includes(address) && known.length < MOST_KEPT_OUT;
      return ok(isNews ? [{ type: 'kept-out', at, address }] : []);
    });
    return tooMany(waitMs);
  }

  async #destination(code: string): Promise<Found | undefined> {
    const stored = await this.#parts.store.codes.find(hashToken(code), now());
    if (!stored) return undefined;
    const { kind, id, sealed } = stored;
    if (kind !== 'class') return { kind, id, invite: mask(sealed, code) };
    const read = await this.#parts.classes.read(id);
    return read.ok && isCodeOf(read.value, code) ? { kind, group: read.value } : undefined;
  }

  async #claim(seed: string, storedFor: (code: string) => StoredCode): Promise<string> {
    for (let attempt = 0; ; attempt++) {
      const code = codeFrom(seed, attempt);
      if (await this.#parts.store.codes.claim(hashToken(code), storedFor(code), now())) return code;
    }
  }
}

export function isCodeOf(group: Class, typed: string): boolean {
  return lessonAt(group, now())?.code === readCode(typed);
}

function codeFrom(seed: string, attempt: number): string {
  const bytes = createHmac('sha256', seed).update(`code ${attempt}`).digest();
  const letter = (_: unknown, place: number): string =>
    CODE_ALPHABET[bytes.readUInt32BE(4 * place) % CODE_ALPHABET.length]!;
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

/** Hides an invite under its code, and brings it back, so that no invite is stored as it is. */
function mask(hex: string, code: string): string {
  const key = hash('sha256', `invite ${code}`, 'buffer');
  return createCipheriv('aes-256-ctr', key, Buffer.alloc(16)).update(hex, 'hex', 'hex');
}

function tooMany(waitMs: number): Refusal {
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  return refuse(
    'too-many-codes',
    `Too many wrong codes have come from this network. Ask your teacher to let you in, or try again in ${seconds} s.`,
    { seconds },
  );
}
