// Compiles the catalogues into one file for each language and section. A module that names a message
// asks for that message's section, so a page fetches only the words that its own scripts can say.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { normalizePath } from 'vite';
import { LANGUAGE_TAGS } from '../../src/messages/languages.ts';
import { manifestOf } from '../installable.js';
import { askFirstPage } from './ask-first.js';
import { FOLDER, readCatalogue } from './catalogues.js';
import { compileSection } from './compile.js';

const LOADER = normalizePath(resolve('src/web/language/sections.ts'));
const SOURCE = normalizePath(resolve('src/'));

function compileAll() {
  const catalogues = LANGUAGE_TAGS.map((tag) => [tag, readCatalogue(tag)]);
  const version = createHash('sha256').update(JSON.stringify(catalogues)).digest('hex').slice(0, 8);
  const files = catalogues.flatMap(([tag, catalogue]) => [
    [`manifest.${tag}.webmanifest`, manifestOf(tag)],
    ...Object.entries(catalogue).map(([section, messages]) => [
      `assets/messages-${version}.${section}.${tag}.json`,
      compileSection(tag, messages),
    ]),
  ]);
  return { catalogues: new Map(catalogues), version, files: new Map(files) };
}

export function messages() {
  const { catalogues, version, files } = compileAll();
  const named = new RegExp(`['"\`](${Object.keys(catalogues.get('en')).join('|')})\\.[\\w$]`, 'g');
  return {
    name: 'messages',
    config: () => ({ define: { 'import.meta.env.MESSAGES_VERSION': JSON.stringify(version) } }),
    transform: {
      filter: { id: /\.tsx?$/ },
      handler(code, id) {
        const sections = new Set([...code.matchAll(named)].map(([, section]) => `'${section}'`));
        if (sections.size === 0 || !id.startsWith(SOURCE)) return null;
        const call = `import { needSections } from '${LOADER}'; needSections(${[...sections]});`;
        return { code: `${code}\n${call}`, map: null };
      },
    },
    // Without scripts, nothing knows the reader's language.
    transformIndexHtml: () => [
      {
        tag: 'noscript',
        injectTo: 'body',
        children: [...catalogues].map(([lang, { shell }]) => ({
          tag: 'p',
          attrs: { lang, dir: 'auto' },
          children: shell.needsScripts,
        })),
      },
    ],
    generateBundle() {
      for (const [fileName, content] of files) {
        this.emitFile({ type: 'asset', fileName, source: JSON.stringify(content) });
      }
      for (const [tag, catalogue] of catalogues) {
        const source = askFirstPage(tag, catalogue);
        this.emitFile({ type: 'asset', fileName: `ask-first.${tag}.html`, source });
      }
    },
    configureServer(server) {
      const folder = resolve(FOLDER);
      server.watcher
        .add(folder)
        .on('change', (path) => path.startsWith(folder) && server.restart());
      server.middlewares.use(({ url }, response, next) =>
        files.has(url.slice(1)) ? response.end(JSON.stringify(files.get(url.slice(1)))) : next(),
      );
    },
  };
}
