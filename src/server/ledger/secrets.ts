import { hash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../../core/random.ts';

export const secureRandom: Random = { below: (bound) => randomInt(bound) };

/** 96 random bits after the time. The time keeps live logs side by side in a large database. */
export function newId(): string {
  return Date.now().toString(36).padStart(9, '0') + randomBytes(12).toString('hex');
}

export function isId(text: string): boolean {
  return /^[0-9a-z]{33}$/.test(text);
}

export function newToken(): string {
  return randomBytes(16).toString('hex');
}

/** A token is random, not chosen like a password, so a fast hash is enough. */
export function hashToken(token: string): string {
  return hash('sha256', token, 'base64url');
}
