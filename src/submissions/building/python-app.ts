// A Flask or FastAPI file often only makes its app, and leaves the serving to a command.
import { posix } from 'node:path';
import type { SubmittedFile } from '../files.ts';
import { importGraph, reachedFrom } from '../finding/imports.ts';
import { isDependency } from '../finding/roles.ts';
import { languageOf } from '../languages.ts';
import { codeOf } from '../source-text.ts';
import { packageRootOf } from './python.ts';

const APP = /^(\w+)\s*(?::[^=\n]+)?=\s*(?:\w+\.)?(?:Flask|FastAPI|create_app|make_app)\s*\(/m;

/** Python's arguments for serving it, and where. Undefined if it is no such app, or serves itself. */
export function servingOf(
  files: readonly SubmittedFile[],
  main: SubmittedFile,
  port: number,
): { args: string[]; within: string } | undefined {
  if (languageOf(main) !== 'python') return undefined;
  const own = files.filter(({ path }) => !isDependency(path));
  const code = [...reachedFrom([main], importGraph(own))].map(codeOf).join('\n');
  const app = APP.exec(codeOf(main))?.[1];
  const servers = `${app ?? 'app'}|app|application|uvicorn|socketio`;
  const serves = `(\\b(${servers})|\\))\\.run\\s*\\(|\\b(serve|serve_forever|run_simple)\\s*\\(`;
  if (new RegExp(`^[^#\\n]*(${serves})`, 'm').test(code)) return undefined;
  const { dir, name } = posix.parse(main.path);
  const within = packageRootOf({ files, main }) ?? (dir || '.');
  const module = posix.relative(`/${within}`, `/${dir}/${name}`).replaceAll('/', '.');
  const onPort = ['--port', `${port}`];
  if (/\bFastAPI\s*\(/.test(code)) {
    return { args: ['-m', 'uvicorn', `${module}:${app ?? 'app'}`, ...onPort], within };
  }
  if (!/\bFlask\s*\(/.test(code)) return undefined;
  return { args: ['-m', 'flask', '--app', module, 'run', ...onPort], within };
}
