import { setFlagsFromString } from 'node:v8';
import { type ServerOptions, startServer } from '../server/start.ts';
import { greeting } from './greeting.ts';

/** Serves until the process is told to stop. */
export async function runServer(options: ServerOptions): Promise<void> {
  // Left alone, V8 lets garbage grow to three times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const server = await startServer(options);
  // The handlers stay on: under npm, one Ctrl-C arrives twice.
  const told = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, resolve);
  });
  console.log(await greeting(server));
  await told;
  await server.stop();
  process.exit(0);
}
