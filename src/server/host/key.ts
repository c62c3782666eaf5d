import { ok, type Result, refuse } from '../../core/result.ts';
import { hashToken, newToken } from '../ledger/secrets.ts';
import type { Store } from '../store/store.ts';

const HOW = 'Whoever runs the server gets it from "regatta host".';

/** A running server notices, because it asks the database before it trusts a token. */
export async function replaceHostToken(store: Store): Promise<string> {
  const token = newToken();
  await store.writeHostHash(hashToken(token));
  return token;
}

export async function admitHost(store: Store, token: string | undefined): Promise<Result<void>> {
  if (!token) return refuse('token-required', `This needs the host's token. ${HOW}`);
  const isHost = hashToken(token) === (await store.readHostHash());
  return isHost
    ? ok(undefined)
    : refuse('wrong-token', `That is not the host's token. ${HOW}`, { cause: 'host' });
}
