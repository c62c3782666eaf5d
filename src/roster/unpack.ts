import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { Unzip, UnzipInflate } from 'fflate';
import { ok, type Result, refuse } from '../core/result.ts';
import { MAX_UNPACKED_ROSTER_BYTES } from './limits.ts';

/** Small, because a packed byte can grow a thousandfold before the size is checked. */
const CHUNK_BYTES = 2048;

/** The text of each file in a zip archive, by its `partName`. */
export type Parts = ReadonlyMap<string, string>;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
}

/** One spelling of a path: from the root, in lower case, with no dots or backslashes. */
export function partName(path: string, relativeTo = '/'): string {
  return new URL(path, `file://${relativeTo}`).pathname.toLowerCase();
}

/** Counts the bytes that really come out, since an archive can lie about its sizes. */
export function unpack(bytes: Uint8Array): Result<Parts> {
  const parts = new Map<string, string>();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (last) parts.set(partName(file.name), legacyHookDecode(joined(chunks)));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let from = 0; from < bytes.length; from += CHUNK_BYTES) {
    archive.push(bytes.subarray(from, from + CHUNK_BYTES), from + CHUNK_BYTES >= bytes.length);
    if (unpacked > MAX_UNPACKED_ROSTER_BYTES) {
      const megabytes = MAX_UNPACKED_ROSTER_BYTES / 2 ** 20;
      return refuse('roster-too-large', `A roster may be at most ${megabytes} MB once unpacked.`, {
        cause: 'unpacked',
        most: megabytes,
      });
    }
  }
  return ok(parts);
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
