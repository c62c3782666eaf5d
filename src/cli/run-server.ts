import { setFlagsFromString } from 'node:v8';
import QRCode from 'qrcode';
import { type RunningServer, type ServerOptions, startServer } from '../server/start.ts';

/** Serves until the process is told to stop. */
export async function runServer(options: ServerOptions): Promise<void> {
  // Left alone, V8 lets garbage grow to three times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=50');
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

async function greeting({ url, site }: RunningServer): Promise<string> {
  const running = `Regatta is running at ${url}`;
  if (site.loopbackOnly)
    return `${running}\nOnly this machine can reach it. Add --lan to let others in.`;
  if (!site.publicUrl) return `${running}\nThis machine is on no network that others could join.`;
  const code = await QRCode.toString(site.publicUrl, { type: 'terminal', small: true });
  return `${running}\nOthers can join at ${site.publicUrl}\n\n${code}`;
}
