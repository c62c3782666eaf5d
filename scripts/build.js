import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build as buildNode } from 'tsdown';
import { build as buildWeb } from 'vite';
import './messages/write-types.js';
import { built } from './stamp.js';

await buildNode({ logLevel: 'warn' });
await buildWeb({ logLevel: 'warn' });
// The server sends these in place of the originals. Over plain HTTP, browsers accept only gzip.
for (const name of readdirSync('dist/web', { recursive: true })) {
  if (!/\.(js|css|html|svg|txt|json|wasm)$/.test(name)) continue;
  // Python is large, and the highest level would cost every build seconds for a tenth of its size.
  const level = name.includes('pyodide') ? 1 : 9;
  writeFileSync(`dist/web/${name}.gz`, gzipSync(readFileSync(`dist/web/${name}`), { level }));
}
built.write();
