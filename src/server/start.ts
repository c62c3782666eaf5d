import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { pino } from 'pino';
import type { Site } from '../client/live.ts';
import { siteOf, urlOf } from './addresses.ts';
import { buildApp } from './http/app.ts';
import { startService } from './service.ts';
import { openStore } from './store/open.ts';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  readonly database: string;
  readonly creationsPerMinute: number;
  readonly logLevel: string;
  readonly publicUrl?: string | undefined;
  readonly trustProxy?: string | undefined;
  readonly keepDays?: number | undefined;
}

export interface RunningServer {
  /** Where this machine reaches it. */
  readonly url: string;
  readonly site: Site;
  /** Answers the requests under way, and finishes their writes. */
  stop(): Promise<void>;
}

/** Wires the store, the service and the routes together, or throws one plain sentence. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, publicUrl } = options;
  const dist = dirname(createRequire(import.meta.url).resolve('regatta'));
  const log = pino({ level: options.logLevel }, process.stderr);
  const stops: (() => Promise<unknown>)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of stops.splice(0).reverse()) await step();
  };
  try {
    const store = await openStore(options.database, 'server');
    stops.push(() => store.close());
    const service = await startService({ store, log, dist, keepDays: options.keepDays });
    stops.push(() => service.stop());

    const address = (): AddressInfo => app.server.address() as AddressInfo;
    const site = (): Site => siteOf(address(), publicUrl);
    const app = await buildApp({ ...options, service, log, dist, site });
    stops.push(() => app.close());
    await app.listen({ port, host, backlog: 4096 }).catch((error: NodeJS.ErrnoException) => {
      throw explainListening(error, options);
    });
    return { url: urlOf(address()), site: site(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function explainListening(error: NodeJS.ErrnoException, { port, host }: ServerOptions): Error {
  const notHere = `${host} is not an address of this machine: choose another with --host.`;
  const sentences: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use: stop the other program, or choose another with --port.`,
    EACCES: `There is no permission to use port ${port}: choose one above 1023 with --port.`,
    EADDRNOTAVAIL: notHere,
    ENOTFOUND: notHere,
    EAI_AGAIN: notHere,
  };
  const sentence = sentences[error.code ?? ''];
  return sentence ? new Error(sentence) : error;
}
