import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import type { Seed } from '../core/random.ts';

/**
 * The seed of one draw, from a secret and from all that sets the draw apart. A bot sees what was
 * drawn, game after game, and `seeded` alone is not made to hide its input. This hash is: no
 * number of fleets tells the secret, or anything of another fleet.
 */
export function deal(secret: Seed, ...parts: Seed[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([secret, ...parts]))));
}
