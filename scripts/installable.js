import { VitePWA } from 'vite-plugin-pwa';
import { readCatalogue } from './messages/catalogues.js';

const icon = (size, purpose) => ({
  src: `/icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

export const manifestOf = (lang) => ({
  name: 'Regatta',
  short_name: 'Regatta',
  description: readCatalogue(lang).shell.description,
  lang,
  id: '/',
  start_url: '/',
  display: 'standalone',
  theme_color: '#14304f',
  background_color: '#14304f',
  icons: [icon(192, 'any'), icon(512, 'any'), icon(512, 'maskable')],
});

/** The Vite plugin that writes the app's manifest, and lists its files in src/web/service-worker.ts. */
export function installable() {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: '.',
    filename: 'service-worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['index.html', 'bot-frame.html', '**/*.{js,css,svg,png,woff2,json}'],
      // The workshop fetches Python when it is first needed, and keeps it itself.
      globIgnores: ['assets/pyodide*'],
      rollupFormat: 'iife',
    },
    // The worker has a build of its own, which does not take the main one's level of logging.
    integration: {
      configureCustomSWViteBuild(config) {
        config.logLevel = 'warn';
      },
    },
    manifest: manifestOf('en'),
  });
}
