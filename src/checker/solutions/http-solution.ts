import {
  bodyOf,
  exchange,
  type HttpAnswer,
  type HttpRequest,
  type Line,
  typeOf,
} from './exchange.ts';
import { excerpt, forShell, type Solution, type Startup } from './solution.ts';

/** Many frameworks load or compile on their first request. */
const SECONDS_TO_WARM_UP = 2;

/** A solution that answers at a base URL. By itself, it is one that was running already. */
export class HttpSolution implements Solution<HttpRequest, HttpAnswer> {
  protected readonly startup: Startup;
  protected base: string;
  protected isWarm = false;

  constructor(base: string, startup: Startup) {
    this.base = base;
    this.startup = startup;
  }

  ask(request: HttpRequest, share: number, line?: Line): Promise<HttpAnswer> {
    const { secondsPerRequest, signal } = this.startup;
    signal?.throwIfAborted();
    const seconds = secondsPerRequest + (this.isWarm ? 0 : SECONDS_TO_WARM_UP);
    this.isWarm = true;
    return exchange(this.base, request, { seconds: seconds * share, signal, ...line });
  }

  showRequest(request: HttpRequest): string {
    return `${request.method} ${request.path} ${bodyOf(request) ?? ''}`.trim();
  }

  showAnswer({ status, text }: HttpAnswer): string {
    return `${status} ${excerpt(text) || 'with an empty body'}`;
  }

  reproduce(requests: readonly HttpRequest[]): string[] {
    return requests.map((request) => {
      const body = bodyOf(request);
      const data = body ? ` -H 'Content-Type: ${typeOf(request)}' -d ${forShell(body)}` : '';
      // Some servers refuse a POST of no stated length.
      const empty = request.method === 'POST' ? " -d ''" : '';
      const origin = request.origin ? ` -H 'Origin: ${request.origin}'` : '';
      const url = forShell(this.base + request.path);
      return `curl -i -X ${request.method} ${url}${origin}${data || empty}`;
    });
  }

  async restart(): Promise<boolean> {
    return false;
  }

  async close(): Promise<void> {}
}
