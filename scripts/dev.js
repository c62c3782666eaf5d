// The server restarts on a change, and Vite serves the web app with hot reloading in front of it.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const args = ['--watch', '--import', 'tsx', 'src/cli/main.ts', 'serve', ...process.argv.slice(2)];
const server = spawn(process.execPath, args, { stdio: 'inherit' });
process.on('exit', () => server.kill());
server.on('exit', (status) => process.exit(status ?? 0));

const vite = await createServer();
await vite.listen();
console.log(`With hot reloading: ${vite.resolvedUrls.local[0]}`);
