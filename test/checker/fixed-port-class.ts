// A class of one-endpoint servers that all listen on port 5000, whatever they are told.
import { readFileSync } from 'node:fs';

type Files = Record<string, string>;

const source = (name: string): string =>
  readFileSync(new URL(`solutions/${name}`, import.meta.url), 'utf8');
const FLAWS = ['', 'sinks twice', 'counts repeats', 'sinks at the stern', 'keeps old shots'];

const DAEMONISING = `import { spawn } from 'node:child_process';
spawn(process.execPath, ['app.mjs'], { detached: true, stdio: 'ignore' }).unref();`;

/** `listen` is the code that puts `server` on a port. */
export function serverFiles(flaw = '', listen = 'server.listen(5000);'): Files {
  const start = `const server = serve(oneEndpoint(${JSON.stringify(flaw)}));\n${listen}\n`;
  return { 'app.mjs': `${source('battleships.mjs')}\n${source('serve.mjs')}\n${start}` };
}

export function daemonFiles(listen?: string): Files {
  const recipe = JSON.stringify({ run: 'node launch.mjs' });
  return { ...serverFiles('', listen), 'launch.mjs': DAEMONISING, 'regatta.json': recipe };
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]),
  );
}

/** By path. One that ends with a slash is an empty folder. */
export function fixedPortClass(size: number): Files {
  const npm = { 'package.json': JSON.stringify({ scripts: { start: 'node app.mjs' } }) };
  const others = Array.from({ length: size - 3 }, (_, n) =>
    under(`student${n + 10}`, {
      ...serverFiles(FLAWS[(n + 1) % FLAWS.length]),
      ...(n % 3 === 2 && npm),
    }),
  );
  return Object.assign(
    {
      'empty/': '',
      'hanger/server.js': "require('node:http').createServer(() => {}).listen(5000);",
    },
    under('daemon', daemonFiles()),
    ...others,
  );
}
