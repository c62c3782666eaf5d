// What a file's name says of its part in a submission.
import { posix } from 'node:path';
import { type SubmittedFile, wrappingOf } from '../files.ts';
import { isCompiled, isSource, languageNamedBy } from '../languages.ts';
import { codeOf, withoutStrings } from '../source-text.ts';

/** It lies at the top of a project. */
export const PROJECT_FILE =
  /^(regatta\.json|package\.json|requirements\.txt|pyproject\.toml|Pipfile|pom\.xml|build\.gradle(\.kts)?|go\.mod|Cargo\.toml|Gemfile|composer\.json|mix\.exs|Makefile|CMakeLists\.txt|.*\.(csproj|sln))$/;

const DEPENDENCY = /(^|\/)(node_modules|site-packages|\.[^/]+)\//;
const ASIDE_FOLDER =
  /(^|\/)(tests?|__tests__|specs?|build|target|out|dist|cmake-build-[^/]*|CMakeFiles|gradle|_?old|backups?)\//i;
const TEST = /^(tests?|conftest)$|^tests?[_.-]|[_.-](tests?|spec)$/i;
const TEST_CLASS = /^Test[A-Z]|[a-z]Test(s|er)?$/;
const TOOL =
  /^(setup|build|compile|install|configure|gradlew|mvnw|noxfile|gulpfile|gruntfile|module-info|package-info|run_?tests?|autograder?|bench|benchmark|plot|tempCodeRunnerFile)$|\.config$|^\.|[_ .-](old|backup)$/i;

export function isDependency(path: string): boolean {
  return DEPENDENCY.test(path);
}

/** Tests, build scripts and their products, and what the student put away. */
export function isAside(path: string): boolean {
  const { name } = posix.parse(path.slice(path.lastIndexOf('/') + 1));
  return (
    isDependency(path) ||
    ASIDE_FOLDER.test(path) ||
    [TEST, TEST_CLASS, TOOL].some((role) => role.test(name))
  );
}

export function isMainName(name: string): boolean {
  return /^(bot|main|__main__|server|app|index)$/i.test(name);
}

/** Whether any source, or a file such as regatta.json, holds a file's name. */
export function mentionsIn(files: readonly SubmittedFile[]): (name: string) => boolean {
  let names: Set<string> | undefined;
  const canMention = (file: SubmittedFile): boolean =>
    !isAside(file.path) && (isSource(file) || PROJECT_FILE.test(posix.basename(file.path)));
  return (name) => {
    names ??= new Set(
      files.filter(canMention).flatMap((file) => codeOf(file).split(/[\s"'`/\\]+/)),
    );
    return names.has(name);
  };
}

export function shallowest<T extends { readonly path: string }>(files: readonly T[]): T[] {
  const depthOf = ({ path }: T): number => path.split('/').length;
  const least = Math.min(...files.map(depthOf));
  return files.filter((file) => depthOf(file) === least);
}

/** The student's own work. A folder around all of it may have any name, even "test". */
export function workAmong(files: readonly SubmittedFile[]): SubmittedFile[] {
  const own = files.filter(({ path }) => !isDependency(path));
  const wrapping = wrappingOf(own.filter(isSource).map(({ path }) => path));
  return own.filter(
    ({ path }) => !isAside(path.startsWith(wrapping) ? path.slice(wrapping.length) : path),
  );
}

/** A script may start anywhere, but a compiled program only where there is a `main`. */
export function hasEntryPoint(file: SubmittedFile): boolean {
  if (!isCompiled(languageNamedBy(file.path))) return posix.basename(file.path) !== '__init__.py';
  return /(^|\b(int|void|auto|signed|int32_t)\s+)main\s*\(/m.test(withoutStrings(codeOf(file)));
}
