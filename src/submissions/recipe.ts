// A submission's regatta.json, which says how it is built and run where convention does not.

import { posix } from 'node:path';
import { isRecord } from '../core/settings.ts';
import { quote } from '../core/words.ts';
import type { Finding } from '../wire/findings.ts';
import type { SubmittedFile } from './files.ts';
import { isDependency, shallowest } from './finding/roles.ts';
import { FindingError } from './findings.ts';
import { textOf } from './source-text.ts';

export const RECIPE = 'regatta.json';

const EXAMPLE = '{"build": "make", "run": "./bot"}';

export interface Recipe {
  readonly build?: string | undefined;
  readonly run?: string | undefined;
  /** For the checker to read. */
  readonly routes?: unknown;
}

export function recipesAmong(files: readonly SubmittedFile[]): SubmittedFile[] {
  return shallowest(
    files.filter(({ path }) => posix.basename(path) === RECIPE && !isDependency(path)),
  );
}

/** Throws a sentence if the submission has one that is wrong. */
export function recipeOf({
  files,
}: {
  readonly files: readonly SubmittedFile[];
}): Recipe | undefined {
  const [file] = recipesAmong(files);
  return file && readRecipe(file);
}

export function readRecipe({ bytes }: SubmittedFile): Recipe {
  let recipe: unknown;
  try {
    recipe = JSON.parse(textOf(bytes));
  } catch (error) {
    throw new FindingError(badRecipe((error as Error).message));
  }
  if (!isRecord(recipe)) throw new FindingError(badRecipe());
  const { build, run, routes, ...others } = recipe;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    throw new FindingError(badRecipe(), { code: 'recipeKey', values: { key: quote(unknown) } });
  }
  if (run === undefined && build === undefined && routes !== undefined) return { routes };
  const isCommand = typeof run === 'string' && run.trim() !== '';
  if (!isCommand || (build !== undefined && typeof build !== 'string'))
    throw new FindingError(badRecipe());
  return { build, run, routes };
}

/** `cause` is what the JSON parser said. */
function badRecipe(cause = ''): Finding {
  return {
    code: 'badRecipe',
    values: { example: EXAMPLE, flaw: cause ? 'syntax' : 'shape', cause },
  };
}
