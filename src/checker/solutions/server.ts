// A solution that answers HTTP: one that is running already, or one that the checker starts.
import { statSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { bodyOf, exchange, type HttpAnswer, type HttpRequest, typeOf } from './exchange.ts';
import { Program } from './program.ts';
import { excerpt, NoAnswer, type Solution, type Startup, Unreachable } from './solution.ts';

const SECONDS_TO_LISTEN = 30;
const LOOK_EVERY_MS = 25;
const MS_TO_NOTICE_A_CRASH = 300;
const SECONDS_TO_FREE_A_PORT = 2;
/** Many frameworks load or compile on their first request. */
const SECONDS_TO_WARM_UP = 2;

export async function openServer(target: string, startup: Startup): Promise<Server> {
  const server = new Server(target, startup);
  await server.restart();
  return server;
}

class Server implements Solution<HttpRequest, HttpAnswer> {
  readonly #target: string;
  readonly #startup: Startup;
  #base: string;
  #program: Program | undefined;
  #warm = false;

  constructor(target: string, startup: Startup) {
    this.#target = target;
    this.#startup = startup;
    this.#base = startup.start === undefined ? readBaseUrl(target) : '';
  }

  async ask(request: HttpRequest, share: number): Promise<HttpAnswer> {
    const seconds = this.#startup.secondsPerRequest + (this.#warm ? 0 : SECONDS_TO_WARM_UP);
    this.#warm = true;
    try {
      return await exchange(this.#base, request, seconds * share);
    } catch (error) {
      if (!(error instanceof NoAnswer && this.#program)) throw error;
      const ending = await Promise.race([this.#program.ended, sleep(MS_TO_NOTICE_A_CRASH)]);
      throw ending ? new NoAnswer('broken', `a crash: ${ending}`) : error;
    }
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
      const url = forShell(this.#base + request.path);
      return `curl -i -X ${request.method} ${url}${origin}${data || empty}`;
    });
  }

  async restart(): Promise<boolean> {
    const { start, port, secondsToStart = SECONDS_TO_LISTEN } = this.#startup;
    if (start === undefined || port === undefined) return false;
    await this.close();
    if (!isFolder(this.#target)) throw new Unreachable('it is not a folder, which --start needs');
    if (await listenerAt(port)) {
      throw new Unreachable(`port ${port} is in use already. Stop what holds it, or give another`);
    }
    const env = { ...process.env, PORT: `${port}` };
    this.#program = new Program(start, { cwd: this.#target, env });
    this.#warm = false;
    try {
      this.#base = await waitForPort(this.#program, port, secondsToStart);
      return true;
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    if (!this.#program) return;
    await this.#program.stop();
    this.#program = undefined;
    // The shell is gone, but the server that it started may hold the port a moment longer.
    const deadline = performance.now() + SECONDS_TO_FREE_A_PORT * 1000;
    while (performance.now() < deadline && (await listenerAt(this.#startup.port!))) {
      await sleep(LOOK_EVERY_MS);
    }
  }
}

function readBaseUrl(target: string): string {
  const text = /^[^/]+:\d+(\/|$)/.test(target) ? `http://${target}` : target;
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) {
    const url = new URL(text);
    url.search = url.hash = '';
    return url.href.replace(/\/+$/, '');
  }
  throw new Unreachable(
    isFolder(target)
      ? 'it is a folder, so say how to start it, with --start "COMMAND" --port N'
      : 'it is not a base URL, such as http://localhost:5000',
  );
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

async function waitForPort(program: Program, port: number, seconds: number): Promise<string> {
  const deadline = performance.now() + seconds * 1000;
  while (performance.now() < deadline) {
    const base = await listenerAt(port);
    if (base) return base;
    const ending = await Promise.race([program.ended, sleep(LOOK_EVERY_MS)]);
    if (ending) throw new Unreachable(`before it listened on port ${port}, ${ending}`);
  }
  throw new Unreachable(`it did not listen on port ${port} in ${seconds} s${program.lastWords()}`);
}

/** The base URL of whatever listens on this machine. Some take `localhost` to mean IPv6 alone. */
async function listenerAt(port: number): Promise<string | undefined> {
  if (await accepts('127.0.0.1', port)) return `http://127.0.0.1:${port}`;
  return (await accepts('::1', port)) ? `http://[::1]:${port}` : undefined;
}

function accepts(host: string, port: number): Promise<boolean> {
  const socket = connect({ host, port, timeout: 1000 });
  return new Promise<boolean>((resolve) => {
    socket.on('connect', () => resolve(true));
    socket.on('error', () => resolve(false)).on('timeout', () => resolve(false));
  }).finally(() => socket.destroy());
}

function forShell(text: string): string {
  return /^[\w:/.,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
