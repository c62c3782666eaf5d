import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'vite';

const PYTHON_FILES = [
  'pyodide.asm.js',
  'pyodide.asm.wasm',
  'pyodide.js',
  'pyodide-lock.json',
  'python_stdlib.zip',
];
const WORKER = 'src/web/workshop/inside/worker.ts';

/** What the workshop needs of Vite: Python's size and, in development, what the server would do. */
export function workshop() {
  const { resolve } = createRequire(import.meta.url);
  const sizes = PYTHON_FILES.map((name) => statSync(resolve(`pyodide/${name}`)).size);
  return {
    name: 'workshop',
    config: () => ({ define: { 'import.meta.env.PYTHON_BYTES': sizes.reduce((a, b) => a + b) } }),
    configureServer({ middlewares }) {
      middlewares.use(async ({ url }, response, next) => {
        if (url === '/bot-frame.html') {
          response.setHeader('content-security-policy', 'sandbox allow-scripts');
        }
        // Vite would rewrite Python's scripts as modules.
        const file = PYTHON_FILES.find((name) => url.endsWith(`/pyodide/${name}`));
        if (file) return response.end(readFileSync(resolve(`pyodide/${file}`)));
        if (!url.startsWith('/workshop/inside/worker.ts?worker_file')) return next();
        // The worker can fetch no imports, so it must come as one script.
        const lib = { entry: WORKER, formats: ['iife'], name: 'worker' };
        const [{ output }] = await build({ configFile: false, build: { lib, write: false } });
        response.end(output[0].code);
      });
    },
  };
}
