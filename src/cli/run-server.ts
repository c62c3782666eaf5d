import { type ServerOptions, startServer } from '../server/start.ts';
import { greeting } from './greeting.ts';
import { limitGarbage } from './heap.ts';

/** Serves until the process is told to stop. */
export async function runServer(options: ServerOptions): Promise<void> {
  limitGarbage();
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
