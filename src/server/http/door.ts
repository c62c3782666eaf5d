// A browser runs any site's page, and lets it send requests to a server on the same laptop or
// network. The door tells such requests from those of our own pages, and of programs.
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { type Refusal, refuse } from '../../core/result.ts';
import { quote } from '../../core/words.ts';

export interface DoorOptions {
  /** The address or name that the server listens on. */
  readonly host?: string | undefined;
  readonly publicUrl?: string | undefined;
  /** More names of this server. */
  readonly allowHost?: readonly string[] | undefined;
  /** More origins whose pages may call it. `*` is all of them. */
  readonly allowOrigin?: readonly string[] | undefined;
}

/** What browsers call the origin of a file on disk, or of a page that hides where it is. */
const NO_ORIGIN = 'null';
const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/;

export class Door {
  readonly #names: ReadonlySet<string | undefined>;
  readonly #origins: ReadonlySet<string | undefined>;
  /** Nearly every request names the same host as the one before, and reading it is slow. */
  #lastWelcome: string | undefined;

  constructor({ host, publicUrl, allowHost = [], allowOrigin = [] }: DoorOptions) {
    const [machine] = hostname().split('.');
    const publicHost = publicUrl && new URL(publicUrl).host;
    const names = [hostname(), machine, `${machine}.local`, host, publicHost, ...allowHost];
    this.#names = new Set(names.map((name) => name && nameIn(name)));
    this.#origins = new Set([publicUrl, ...allowOrigin]);
  }

  /**
   * Any site can point its own name at this machine, and its pages then count as ours. It cannot
   * do that with an address, so every address is welcome, as is every port.
   */
  refuseHost({ host }: IncomingHttpHeaders): Refusal | undefined {
    if (!host || host === this.#lastWelcome) return undefined;
    const name = nameIn(host);
    if (name && (isAddress(name) || LOOPBACK.test(name) || this.#names.has(name))) {
      this.#lastWelcome = host;
      return undefined;
    }
    return refuse(
      'unknown-host',
      `This server does not go by the name ${quote(name ?? host)}. If it should, start it with --allow-host ${name ?? 'NAME'}, or give "regatta serve" its --public-url.`,
      { host: name ?? host },
    );
  }

  /** `acts` is for a route where even a GET changes something, so a request must not be in doubt. */
  refusePage(headers: IncomingHttpHeaders, acts = false): Refusal | undefined {
    const origin = originOf(headers) ?? (acts && isUnlabelled(headers) ? NO_ORIGIN : undefined);
    if (origin === undefined || this.#admits(origin, headers.host)) return undefined;
    const page = origin === NO_ORIGIN ? 'that names no origin, such as a file,' : `at ${origin}`;
    return refuse(
      'origin-not-allowed',
      `A page ${page} may not call this server. To allow it, start the server with --allow-origin ${origin}.`,
      { origin },
    );
  }

  #admits(origin: string, host = ''): boolean {
    if (this.#origins.has(origin) || this.#origins.has('*')) return true;
    const url = URL.parse(origin);
    if (!url) return false;
    return LOOPBACK.test(url.hostname) || URL.parse(`${url.protocol}//${host}`)?.origin === origin;
  }
}

/** The name in `name:port`, as a browser would spell it. Undefined if there is more to the text. */
export function nameIn(host: string): string | undefined {
  if (!/^[\p{L}\p{N}_.:[\]-]+$/u.test(host)) return undefined;
  return URL.parse(`http://${host}`)?.hostname.replace(/\.$/, '');
}

function isAddress(name: string): boolean {
  return isIP(name.replace(/^\[|\]$/g, '')) > 0;
}

/** The page behind a request. An image, a link or a script has no `Origin`, but other headers tell. */
function originOf(headers: IncomingHttpHeaders): string | undefined {
  const { origin, referer, 'sec-fetch-site': site } = headers;
  if (origin === undefined && (site === 'same-origin' || site === 'none')) return undefined;
  const page = origin ?? referer;
  if (page === undefined) return site === undefined ? undefined : NO_ORIGIN;
  const url = URL.parse(page);
  // An extension's or an app's scheme has no `origin` of its own.
  return url && nameIn(url.host) ? `${url.protocol}//${url.host}` : NO_ORIGIN;
}

/**
 * Over plain HTTP to another machine, browsers send no `Sec-Fetch-Site`, and a page can withhold
 * `Referer`. It cannot withhold these two. PowerShell also calls itself Mozilla, but names no language.
 */
function isUnlabelled(headers: IncomingHttpHeaders): boolean {
  const isBrowser = headers['user-agent']?.startsWith('Mozilla/') && 'accept-language' in headers;
  return Boolean(isBrowser) && headers['sec-fetch-site'] === undefined;
}
