import { renameSync } from 'node:fs';
import { join, posix } from 'node:path';
import { namesImportedBy, pythonImports } from '../finding/imports.ts';
import { isDependency, isMainName } from '../finding/roles.ts';
import { codeOf } from '../source-text.ts';
import type { Builder, Workspace } from './workspace.ts';

export const PYTHONS = ['python3', 'python', 'py'];

export const python: Builder = async (workspace) => {
  const { copy, files, main, pathTo, find } = workspace;
  const program = await find(...PYTHONS);
  const { dir, name } = posix.parse(main.path);
  const within = packageRootOf(workspace);
  if (within !== undefined) {
    const module = posix.relative(`/${within}`, `/${dir}/${name}`).replaceAll('/', '.');
    return { command: [program, '-m', module], within };
  }
  const isImported = files.some(
    (file) => file !== main && !isDependency(file.path) && namesImportedBy(file).includes(name),
  );
  if (isMainName(name) || isImported) return { command: [program, pathTo(main.path)] };
  // A random.py would import itself in place of the library, but no import finds this name.
  const entry = posix.join(dir, `${name}.entry.py`);
  renameSync(join(copy, main.path), join(copy, entry));
  return { command: [program, pathTo(entry)] };
};

/** The folder above it from which its imports are written, as in `from app.grid import Grid`. */
export function packageRootOf({
  files,
  main,
}: Pick<Workspace, 'files' | 'main'>): string | undefined {
  const paths = new Set(files.map(({ path }) => path));
  const isIn = (folder: string, module: string): boolean =>
    [`${module}.py`, `${module}/__init__.py`].some((path) => paths.has(posix.join(folder, path)));
  const own = posix.dirname(main.path);
  const imports = pythonImports(codeOf(main));
  const missing = imports.filter((module) => !module.startsWith('.') && !isIn(own, module));
  for (let folder = own; folder !== '.'; ) {
    folder = posix.dirname(folder);
    if (missing.some((module) => isIn(folder, module))) return folder;
  }
  const isRelative = imports.some((module) => module.startsWith('.'));
  return isRelative && own !== '.' ? posix.dirname(own) : undefined;
}
