import { defineConfig } from 'tsdown';

export default defineConfig([
  { entry: { index: 'src/index.ts' }, platform: 'neutral', dts: true },
  {
    // A worker pool loads its worker from a file, so each worker is an entry of its own.
    entry: { cli: 'src/cli/main.ts' },
    platform: 'node',
    fixedExtension: false,
    dts: false,
  },
]);
