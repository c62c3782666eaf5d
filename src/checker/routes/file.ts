// Reads the routes that `--routes` or a solution's regatta.json gives.
import { isRecord } from '../../core/settings.ts';
import { either, quote } from '../../core/words.ts';
import { recipeOf } from '../../submissions/recipe.ts';
import type { Submission } from '../../submissions/submission.ts';
import { readSmallText } from '../small-text.ts';
import { Unreachable } from '../solutions/solution.ts';
import { type GivenRoutes, type OpenRoutes, placeholdersOf, type Route } from './route.ts';

const MAX_ROUTE_LENGTH = 2000;
const ROUTE = /^\s*(?:(GET|POST|PUT|PATCH|DELETE)\s+)?(\/[!-~]*)\s*$/i;

/** The file holds the routes by themselves, or under `routes` as regatta.json does. */
export function readRoutesFile(path: string, open: OpenRoutes): GivenRoutes {
  try {
    const json: unknown = JSON.parse(readSmallText(path));
    return readRoutes(isRecord(json) ? (json.routes ?? json) : json, open);
  } catch (error) {
    throw new Error(`Cannot use the routes in ${path}: ${(error as Error).message}.`);
  }
}

/** Undefined unless its regatta.json has routes. */
export function ownRoutesOf(submission: Submission, open: OpenRoutes): GivenRoutes | undefined {
  try {
    const routes = submission.problem ? undefined : recipeOf(submission)?.routes;
    return routes === undefined ? undefined : readRoutes(routes, open);
  } catch (error) {
    throw new Unreachable(`its regatta.json cannot be used: ${(error as Error).message}`);
  }
}

function readRoutes(json: unknown, open: OpenRoutes): GivenRoutes {
  const names = Object.keys(open);
  if (!isRecord(json)) throw new Error(`the routes must be an object with ${either(names)}`);
  const routes = Object.entries(json).map(([name, value]): [string, Route] => {
    if (!names.includes(name)) {
      throw new Error(`there is no route named ${quote(name)}. Use ${either(names)}`);
    }
    const route = readRoute(name, value);
    // Any other route may take a field of an earlier answer.
    const { placeholders } = open[name]!;
    const unknown = placeholdersOf(route).find((each) => !placeholders.includes(each));
    if (unknown && name === names[0]) {
      const known = either(placeholders.map((each) => `{${each}}`));
      throw new Error(`"${name}" has no placeholder {${unknown}}. Use ${known}`);
    }
    return [name, route];
  });
  return Object.fromEntries(routes);
}

function readRoute(name: string, value: unknown): Route {
  const { route, body, form, ...others } = isRecord(value) ? value : ({ route: value } as never);
  const [, method = 'POST', path] = (typeof route === 'string' && ROUTE.exec(route)) || [];
  if (!path || Object.keys(others).length > 0) {
    throw new Error(
      `"${name}" must be like "POST /path", or like {"route": "POST /path", "body": …}`,
    );
  }
  if (form !== undefined && (!isRecord(form) || body !== undefined)) {
    throw new Error(`the "form" of "${name}" must be an object, and takes the place of "body"`);
  }
  if (JSON.stringify(value).length > MAX_ROUTE_LENGTH) {
    throw new Error(`"${name}" is longer than ${MAX_ROUTE_LENGTH} characters`);
  }
  return { route: `${method.toUpperCase()} ${path}`, body, form };
}
