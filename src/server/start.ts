import type { AddressInfo } from 'node:net';
import { pino } from 'pino';
import type { Site } from '../wire/live.ts';
import { siteOf, urlOf } from './addresses.ts';
import { buildApp } from './http/app.ts';
import type { Policy } from './http/context.ts';
import type { DoorOptions } from './http/door.ts';
import type { Retention } from './jobs/delete-old.ts';
import { DIST, listen, type RunningServer } from './listen.ts';
import { startService } from './service.ts';
import { openStore } from './store/open.ts';
import { now } from './time.ts';

export interface ServerOptions extends Retention, Policy, DoorOptions {
  readonly port: number;
  readonly host: string;
  readonly database: string;
  readonly creationsPerMinute: number;
  readonly logLevel: string;
  readonly trustProxy?: string | undefined;
}

/** Wires the store, the service and the routes together, or throws one plain sentence. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { publicUrl } = options;
  const log = pino({ level: options.logLevel }, process.stderr);
  const stops: (() => Promise<unknown>)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of stops.splice(0).reverse()) await step();
  };
  try {
    const store = await openStore(options.database, 'server');
    stops.push(() => store.close());
    const service = await startService({ ...options, store, log, dist: DIST });
    stops.push(() => service.stop());

    const address = (): AddressInfo => app.server.address() as AddressInfo;
    const site = (): Site => siteOf(address(), publicUrl);
    // Clocks run already, and nobody can move while the port is still shut, or shut again.
    const { delays } = store;
    const began = now();
    const app = await delays.during(buildApp({ ...options, service, log, dist: DIST, site }));
    stops.push(() => delays.during(app.close()));
    await delays.during(listen(app, options), undefined, began);
    return { url: urlOf(address()), site: site(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
