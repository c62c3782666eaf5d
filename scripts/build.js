import { build as buildNode } from 'tsdown';
import { build as buildWeb } from 'vite';
import { built, installed } from './stamp.js';

await buildNode({ logLevel: 'warn' });
await buildWeb({ logLevel: 'warn' });
built.write();
// npm runs this script at the end of its own install, which then need not be repeated.
if (['ci', 'install'].includes(process.env.npm_command)) installed.write();
