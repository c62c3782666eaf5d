// What a student types, on their own machine, to see a failure for themselves.
import { posix } from 'node:path';
import type { Row } from '../report/report.ts';
import type { Failure } from '../search.ts';
import { block, type Html, html } from './html.ts';

export function reproduction({ reproduce }: Failure, { ran, runs }: Row): Html {
  if (!ran && runs)
    return runs.toLowerCase().endsWith('.py') ? inPython(runs, reproduce) : inNode(runs, reproduce);
  const start = ran && [
    html`<p>Start your server afresh${placeOf(ran.folder)}:</p>`,
    block([`export PORT=${ran.port}; ${ran.command}`]),
  ];
  return html`${start}<p>Send it this from another terminal (on Windows, Git Bash):</p>${block(reproduce)}`;
}

function inPython(file: string, statements: readonly string[]): Html {
  const { dir, name, base } = posix.parse(file);
  const isInApp = posix.basename(dir) === 'app';
  const opening = /^[a-z_]\w*$/i.test(name)
    ? [`from ${isInApp ? 'app.' : ''}${name} import Battleship`]
    : [
        'import runpy',
        `Battleship = runpy.run_path(${JSON.stringify(isInApp ? `app/${base}` : base)})["Battleship"]`,
      ];
  const lines = showingLast(statements, (call) => `print(repr(${call}))`);
  return script('python3 reproduce.py', isInApp ? posix.dirname(dir) : dir, [...opening, ...lines]);
}

function inNode(file: string, statements: readonly string[]): Html {
  const { dir, base } = posix.parse(file);
  const fields = new Set(statements.map((statement) => /^\w+/.exec(statement)![0]));
  const opening = [
    `import * as mine from ${JSON.stringify(`./${encodeURIComponent(base)}`)};`,
    'const Battleship = mine.Battleship ?? mine.default.Battleship ?? mine.default;',
    ...(fields.size > 0 ? [`let ${[...fields].join(', ')};`] : []),
  ];
  const lines = showingLast(statements, (call) => `console.log(${call.slice(0, -1)});`);
  return script('node reproduce.mjs', dir, [...opening, ...lines]);
}

function showingLast(statements: readonly string[], shown: (call: string) => string): string[] {
  return statements.map((statement, index) =>
    index === statements.length - 1 && statement.includes('.fire(') ? shown(statement) : statement,
  );
}

function script(command: string, folder: string, lines: readonly string[]): Html {
  return html`<p>Save this as <code>${command.split(' ')[1]}</code>${placeOf(folder)}, and run <code>${command}</code> there:</p>${block(lines)}`;
}

function placeOf(folder: string): Html {
  return ['', '.'].includes(folder) ? html` in your folder` : html` in <code>${folder}</code>`;
}
