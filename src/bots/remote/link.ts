export interface Link {
  /** The server's address, with any path that a proxy puts in front. */
  readonly server: string;
  readonly kind: 'match' | 'tournament';
  readonly id: string;
  readonly invite: string | undefined;
  readonly token: string | undefined;
}

export function looksLikeLink(text: string): boolean {
  return text.includes('/');
}

/** An error never repeats the link, which may hold a token. */
export function parseLink(text: string): Link {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  const [, prefix, kind, id] = /^(.*)\/([mt])\/([^/]+)\/?$/.exec(url?.pathname ?? '') ?? [];
  if (!url || !id || !['http:', 'https:'].includes(url.protocol)) {
    throw new Error(
      'That is not a Regatta link, which looks like http://HOST/m/ID#invite=… or http://HOST/t/ID#token=….',
    );
  }
  const secrets = new URLSearchParams(url.hash.slice(1));
  return {
    server: url.origin + prefix,
    kind: kind === 'm' ? 'match' : 'tournament',
    id,
    invite: secrets.get('invite') || undefined,
    token: secrets.get('token') || undefined,
  };
}
