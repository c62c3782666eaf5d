// Fetches Pyodide from our own server when it is first needed, and keeps it.
import glue from 'pyodide/pyodide.asm.js?url';
import wasm from 'pyodide/pyodide.asm.wasm?url';
import loader from 'pyodide/pyodide.js?url';
import lock from 'pyodide/pyodide-lock.json?url';
import library from 'pyodide/python_stdlib.zip?url';
import { Observable } from '../../../client/observable.ts';
import { checkBuild } from '../../server/reload.ts';
import type { PythonFiles } from '../inside/talk.ts';
import { CannotRun } from './cannot-run.ts';

const URLS = { glue, wasm, loader, lock, library };
/** An answer's own length is that of the compressed file, so the build adds up the real ones. */
export const PYTHON_BYTES: number = import.meta.env.PYTHON_BYTES;

/** The bytes so far, while the server is sending them. */
export const download = new Observable<{ bytes: number | undefined }>(
  { bytes: undefined },
  () => {},
);

let fetching: Promise<PythonFiles> | undefined;

export function pythonFiles(): Promise<PythonFiles> {
  fetching ??= fetchAll().catch(() => {
    fetching = undefined;
    // An upgrade takes away the files of a page that was open before it.
    checkBuild();
    throw new CannotRun('python-missing');
  });
  return fetching;
}

async function fetchAll(): Promise<PythonFiles> {
  // Plain HTTP has no such cache. There the browser's own keeps the files, whose names never change.
  const cache = await globalThis.caches?.open('regatta-python').catch(() => undefined);
  const wanted = Object.values(URLS);
  for (const request of (await cache?.keys()) ?? []) {
    if (!wanted.includes(new URL(request.url).pathname)) await cache!.delete(request);
  }
  const files = Object.entries(URLS).map(async ([name, url]) => {
    const kept = await cache?.match(url);
    const file = await (kept ? kept.blob() : fetchCounting(url));
    // A full disk only means fetching it again.
    if (!kept) await cache?.put(url, new Response(file)).catch(console.warn);
    return [name, file];
  });
  await Promise.allSettled(files);
  download.update({ bytes: undefined });
  return Object.fromEntries(await Promise.all(files));
}

async function fetchCounting(url: string): Promise<Blob> {
  download.update({ bytes: download.get().bytes ?? 0 });
  const response = await fetch(url);
  // A network's page for signing in must not be kept in its place.
  if (!response.ok || response.headers.get('content-type')?.includes('html')) throw new Error(url);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, stream) {
      download.update({ bytes: download.get().bytes! + bytes.length });
      stream.enqueue(bytes);
    },
  });
  return new Response(response.body!.pipeThrough(counter)).blob();
}
