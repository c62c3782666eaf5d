import type { loadPyodide, PyodideAPI } from 'pyodide';
import kit from '../../../kit/kit.py?raw';
import { SECONDS_PER_MOVE } from '../../../series/patience.ts';
import driverSource from './driver.py?raw';
import { evaluate } from './evaluate.ts';
import { type Outlet, PYTHON_MEMORY_MB, type PythonFiles, type Runner } from './talk.ts';

/** Python can stand still for a line only where WebAssembly can wait for a promise. */
export const canWait = (WebAssembly as { Suspending?: unknown }).Suspending !== undefined;

const WASM_PAGE = 2 ** 16;
/** Nothing is at this address: Pyodide only needs one to name its files by. */
const HOME = 'pyodide:/';

/** Without a snapshot it makes one, before any bot has run. */
export async function bootPython(
  files: PythonFiles,
  kept: Blob | undefined,
): Promise<{ run: Runner; snapshot: Blob }> {
  const pyodide = await boot(files, kept);
  const snapshot = kept ?? new Blob([pyodide.makeMemorySnapshot() as BlobPart]);
  return { run: runnerIn(pyodide), snapshot };
}

function runnerIn(pyodide: PyodideAPI): Runner {
  pyodide.FS.writeFile('/tmp/kit.py', kit);
  pyodide.FS.writeFile('/tmp/driver.py', driverSource);
  pyodide.pyimport('sys').path.append('/tmp');
  const driver = pyodide.pyimport('driver');

  return ({ source, usesKit }, outlet) => {
    const end = (ending: string): void => outlet.end(JSON.parse(ending));
    // Only the end of the interpreter itself comes out of the driver.
    const fail = (error: unknown): void => outlet.end({ kind: 'broken', trace: String(error) });
    pyodide.setStdout(writer((text) => (usesKit ? outlet.print(text) : outlet.write(text))));
    pyodide.setStderr(writer((text) => outlet.print(text)));
    if (!usesKit) {
      return feeding(outlet, (nextLine) =>
        driver.run_program.callPromising(source, nextLine, end).catch(fail),
      );
    }
    const answer = driver.answerer(source, end, SECONDS_PER_MOVE);
    return (line) => {
      try {
        const move: string | undefined = answer(line);
        if (move) outlet.write(`${move}\n`);
      } catch (error) {
        fail(error);
      }
    };
  };
}

/** The policy forbids every request, so Pyodide is handed what it would have fetched. */
async function boot(
  { loader, glue, wasm, library, lock }: PythonFiles,
  snapshot: Blob | undefined,
): Promise<PyodideAPI> {
  limitMemory();
  for (const script of [glue, loader]) evaluate(await script.text());
  const { fetch } = globalThis;
  globalThis.fetch = async (url) =>
    String(url).endsWith('.wasm')
      ? new Response(wasm, { headers: { 'content-type': 'application/wasm' } })
      : new Response(library);
  const load: typeof loadPyodide = Reflect.get(globalThis, 'loadPyodide');
  const pyodide = await load({
    indexURL: HOME,
    lockFileContents: await lock.text(),
    ...(snapshot ? { _loadSnapshot: await snapshot.arrayBuffer() } : { _makeSnapshot: true }),
  });
  globalThis.fetch = fetch;
  return pyodide;
}

/** Python then raises a `MemoryError` in the bot's own line, long before the computer suffers. */
function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  prototype.grow = function (pages) {
    const bytes = this.buffer.byteLength + pages * WASM_PAGE;
    if (bytes > PYTHON_MEMORY_MB * 2 ** 20) throw new RangeError('No more memory.');
    return grow.call(this, pages);
  };
}

function writer(take: (text: string) => void): { write(bytes: Uint8Array): number } {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      take(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

function feeding(
  outlet: Outlet,
  run: (nextLine: () => Promise<string>) => void,
): ReturnType<Runner> {
  const lines: string[] = [];
  let wake: ((line: string) => void) | undefined;
  let hasBegun = false;
  async function nextLine(): Promise<string> {
    if (lines.length > 0) return lines.shift()!;
    outlet.starve();
    return new Promise((resolve) => {
      wake = resolve;
    });
  }
  return (line) => {
    if (wake) wake(line);
    else lines.push(line);
    wake = undefined;
    if (!hasBegun) run(nextLine);
    hasBegun = true;
  };
}
