import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { chunkGroups } from './scripts/chunks.js';
import { installable } from './scripts/installable.js';
import { messages } from './scripts/messages/plugin.js';
import { workshop } from './scripts/workshop.js';

const server = `http://127.0.0.1:${process.env.REGATTA_PORT ?? 3000}`;

export default defineConfig({
  root: 'src/web',
  plugins: [react(), messages(), workshop(), installable()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The editor, which only the workshop loads.
    chunkSizeWarningLimit: 600,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      input: ['index', 'league'].map((page) => resolve(`src/web/${page}.html`)),
      output: { codeSplitting: { groups: chunkGroups } },
    },
  },
  server: {
    proxy: {
      '/api/v1': { target: server, ws: true },
      // `/rooms/NAME` is a page of ours, and `/rooms/FILE.tsx` one of its modules.
      '^/(docs|bots/|rooms/[^/]+/.)': server,
    },
  },
});
