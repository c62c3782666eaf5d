// Finds the routes that a solution has chosen, while the first game is played. A request is tried in
// each common shape until one is understood. A lenient server may seem to understand the request
// that opens a game and then get no further, so the game is tried again with the next opening.
import type { Sitting } from '../exercise.ts';
import { fieldsOf } from '../reading/json.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';
import {
  describeRoute,
  type GivenRoutes,
  type OpenRoutes,
  placeholdersOf,
  type Route,
  requestOf,
  type Values,
} from './route.ts';

const NO_SUCH_ROUTE = [404, 405, 501];

export interface RouteUsed {
  readonly name: string;
  readonly route: string;
  /** A guess is what was used when no shape was understood. */
  readonly source: 'published' | 'common' | 'given' | 'guess';
}

interface Choice {
  readonly route: Route;
  readonly source: RouteUsed['source'];
}

export class Routes {
  readonly #open: OpenRoutes;
  readonly #given: GivenRoutes;
  #chosen = new Map<string, Choice>();
  /** How many shapes of each route have been tried. */
  readonly #tried = new Map<string, number>();
  /** The route whose try is under way, or got no answer. */
  #trying: string | undefined;
  #best = { progress: -1, chosen: this.#chosen };
  #isSettled = false;
  /** The fields of earlier answers, for a placeholder such as {id}. */
  #fields: Values = {};

  constructor(open: OpenRoutes = {}, given: GivenRoutes = {}) {
    this.#open = open;
    this.#given = given;
  }

  get isTrying(): boolean {
    return this.#trying !== undefined;
  }

  async send(
    { ask }: Sitting<HttpRequest, HttpAnswer>,
    name: string,
    values: Values,
    isUnderstood: (answer: HttpAnswer) => boolean,
  ): Promise<HttpAnswer> {
    const all = { ...this.#fields, ...values };
    const attempt = (route: Route): Promise<HttpAnswer> => ask(requestOf(route, all), isUnderstood);
    const found = this.#choiceOf(name) ? undefined : await this.#find(name, attempt, isUnderstood);
    const answer = found ?? (await ask(requestOf(this.#choiceOf(name)!.route, all)));
    if (Object.keys(this.#given).length > 0) {
      const fields = fieldsOf(answer.text);
      this.#fields = { ...this.#fields, ...fields, ...prefixed(name, fields) };
    }
    return answer;
  }

  /** Whether the shape in use has that placeholder. False while there is none. */
  takes(name: string, placeholder: string): boolean {
    const choice = this.#choiceOf(name);
    return choice !== undefined && placeholdersOf(choice.route).includes(placeholder);
  }

  /** Notes how many requests the first game got through. Says whether that is the most so far. */
  score(progress: number): boolean {
    if (progress <= this.#best.progress) return false;
    this.#best = { progress, chosen: new Map(this.#chosen) };
    return true;
  }

  /** Says whether there are other shapes to play the first game with. */
  tryOthers(): boolean {
    if (this.isTrying) return true;
    const [opening] = Object.keys(this.#open);
    const first = opening && this.#chosen.get(opening);
    const isLost = [...this.#chosen.values()].some(({ source }) => source === 'guess');
    if (!first || first.source === 'guess' || (first.source === 'published' && !isLost)) {
      return false;
    }
    const tried = this.#tried.get(opening)!;
    this.#chosen.clear();
    this.#tried.clear();
    this.#tried.set(opening, tried);
    return true;
  }

  settle(): void {
    this.#chosen = this.#best.chosen;
    this.#trying = undefined;
    this.#isSettled = true;
  }

  used(): RouteUsed[] {
    return Object.keys(this.#open).map((name) => {
      const { route, source } = this.#choiceOf(name)!;
      return { name, route: describeRoute(route), source };
    });
  }

  #choiceOf(name: string): Choice | undefined {
    const given = this.#given[name];
    if (given) return { route: given, source: 'given' };
    const guess = { route: this.#open[name]!.shapes[0]!, source: 'guess' } as const;
    return this.#chosen.get(name) ?? (this.#isSettled ? guess : undefined);
  }

  async #find(
    name: string,
    attempt: (route: Route) => Promise<HttpAnswer>,
    isUnderstood: (answer: HttpAnswer) => boolean,
  ): Promise<HttpAnswer | undefined> {
    const { shapes } = this.#open[name]!;
    let likeliest: Route | undefined;
    for (let index = this.#tried.get(name) ?? 0; index < shapes.length; index++) {
      const route = shapes[index]!;
      this.#tried.set(name, index + 1);
      this.#trying = name;
      const answer = await attempt(route);
      this.#trying = undefined;
      if (isUnderstood(answer)) {
        this.#chosen.set(name, { route, source: index === 0 ? 'published' : 'common' });
        return answer;
      }
      if (!NO_SUCH_ROUTE.includes(answer.status)) likeliest ??= route;
    }
    this.#trying = undefined;
    this.#chosen.set(name, { route: likeliest ?? shapes[0]!, source: 'guess' });
    return undefined;
  }
}

/** `{tournament_id}` is the `id` of the answer to `tournament`, though a game has an `id` too. */
function prefixed(name: string, fields: Values): Values {
  return Object.fromEntries(Object.entries(fields).map(([key, at]) => [`${name}_${key}`, at]));
}
