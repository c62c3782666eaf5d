import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/**
 * The token with which this user accepts an invite. An invite works once, so the token is on disk
 * before it is sent, and the same key leads back to the same place.
 */
export function savedToken(...key: string[]): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  const state = XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), '.local', 'state');
  const folder = join(state, 'regatta');
  const name = createHash('sha256').update(key.join(' ')).digest('hex').slice(0, 32);
  const file = join(folder, `${name}.token`);
  try {
    const saved = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
    if (saved) return saved;
    const token = randomBytes(24).toString('base64url');
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(file, `${token}\n`, { mode: 0o600, flush: true });
    return token;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(
      `Cannot keep the token in ${folder} (${code}): set XDG_STATE_HOME to a folder that you can write to.`,
    );
  }
}
