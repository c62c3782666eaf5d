// Which port a started server is given, and which of those that it opens is tried first.
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Listener } from '../../submissions/sandbox/listeners.ts';
import { MachineError } from '../../submissions/sandbox/verdict.ts';

/** Those of Node's inspector, debugpy, Java's debugger and LiveReload. */
const DEBUGGING = [9229, 9230, 5858, 5678, 5005, 35_729];
const COMMON = [3000, 3001, 4567, 5000, 8000, 8080];
const FIRST_EPHEMERAL = 32_768;
const TRIES_FOR_A_PORT = 20;
const MS_BETWEEN_TRIES = 100;

export async function anyFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The server before may hold it a moment longer. */
export async function demandFree(port: number): Promise<void> {
  for (let tries = 0; tries < TRIES_FOR_A_PORT; tries++) {
    if (await isFree(port)) return;
    await sleep(MS_BETWEEN_TRIES);
  }
  throw portTaken(`Port ${port}`);
}

export function portTaken(port: string): MachineError {
  const airPlay =
    process.platform === 'darwin'
      ? ' macOS keeps port 5000 until AirPlay Receiver is turned off in System Settings.'
      : '';
  return new MachineError(`${port} is in use already. Stop what holds it.${airPlay}`);
}

/** Where a system does not say who listens, only a port that was free can be the solution's. */
export async function likelyListeners(given: number): Promise<Listener[]> {
  const listeners: Listener[] = [];
  for (const port of new Set([given, ...COMMON])) {
    if (await isFree(port)) listeners.push({ host: '127.0.0.1', port }, { host: '::1', port });
  }
  return listeners;
}

/** Those that may be the server, the likeliest first. */
export function ranked(listeners: readonly Listener[], given: number): Listener[] {
  const rankOf = ({ port }: Listener): number =>
    port === given ? 0 : COMMON.includes(port) ? 1 : 2;
  return listeners
    .filter(({ port }) => port === given || !DEBUGGING.includes(port))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** A server that lets the system choose gets another port at each start. */
export function isSamePort(one: number, other: number): boolean {
  return one === other || Math.min(one, other) >= FIRST_EPHEMERAL;
}

/** Some systems let one address be bound beside the wildcard, so each is tried. */
async function isFree(port: number): Promise<boolean> {
  for (const host of ['127.0.0.1', '::1', '0.0.0.0', '::']) {
    const server = createServer().listen(port, host);
    try {
      await once(server, 'listening');
      await once(server.close(), 'close');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    }
  }
  return true;
}
