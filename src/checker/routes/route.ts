// A route is the pattern of a request, with placeholders such as {x} for the values of a step.
import { isRecord } from '../../core/settings.ts';
import { demand } from '../exercise.ts';
import type { HttpRequest } from '../solutions/exchange.ts';

export interface Route {
  /** Such as `POST /move/{x}/{y}`. */
  readonly route: string;
  readonly body?: unknown;
  readonly form?: Readonly<Record<string, unknown>>;
}

export interface OpenRoute {
  readonly placeholders: readonly string[];
  /** The published shape, and then those that candidates often choose. */
  readonly shapes: readonly Route[];
}

/** By name, in the order in which a game first needs them. */
export type OpenRoutes = Readonly<Record<string, OpenRoute>>;
export type GivenRoutes = Readonly<Record<string, Route>>;
export type Values = Readonly<Record<string, unknown>>;

const PLACEHOLDER = /([/,&-]?(?:(?<=&)\w+=)?)\{(\w+)\}/g;

/** Each route with each body. */
export function shapesOf(routes: readonly string[], bodies: readonly unknown[]): Route[] {
  return routes.flatMap((route) => bodies.map((body) => ({ route, body })));
}

export function placeholdersOf(route: Route): string[] {
  return [...JSON.stringify(route).matchAll(PLACEHOLDER)].map(([, , name]) => name!);
}

export function describeRoute({ route, body, form }: Route): string {
  if (form) return `${route} with the form ${JSON.stringify(form)}`;
  return body === undefined ? route : `${route} ${JSON.stringify(body)}`;
}

export function requestOf({ route, body, form }: Route, values: Values): HttpRequest {
  const [method, pattern] = route.split(' ') as [HttpRequest['method'], string];
  const path = fillText(pattern, values, (text) => encodeURIComponent(text).replaceAll('%2C', ','));
  if (!form) return { method, path, body: fill(body, values) };
  const fields = Object.entries(fill(form, values) as Values).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, textOf(value)] as [string, string]],
  );
  return { method, path, body: `${new URLSearchParams(fields)}`, isForm: true };
}

/** A string that is only a placeholder becomes the value itself, such as a number or a list. */
function fill(pattern: unknown, values: Values): unknown {
  if (Array.isArray(pattern)) {
    return pattern.map((item) => fill(item, values)).filter((item) => item !== undefined);
  }
  if (isRecord(pattern)) {
    return Object.fromEntries(Object.entries(pattern).map(([key, at]) => [key, fill(at, values)]));
  }
  if (typeof pattern !== 'string') return pattern;
  const [, name] = /^\{(\w+)\}$/.exec(pattern) ?? [];
  return name ? valueFor(name, values) : fillText(pattern, values, (text) => text);
}

/** An absent value, such as a second pin, takes its separator with it. */
function fillText(pattern: string, values: Values, encode: (text: string) => string): string {
  return pattern.replace(PLACEHOLDER, (_, lead: string, name: string) => {
    const value = valueFor(name, values);
    return value === undefined ? '' : lead + encode(textOf(value));
  });
}

function valueFor(name: string, values: Values): unknown {
  demand(Object.hasOwn(values, name), `a field "${name}", for the {${name}} in the next route`);
  return values[name];
}

/** A flat list is written `3,4`, and a deeper one as JSON. */
function textOf(value: unknown): string {
  const isFlat = [value].flat().every((item) => typeof item !== 'object');
  // Half of a surrogate pair cannot be put in a URL.
  return isFlat ? `${value}`.replace(/\p{Cs}/gu, '\ufffd') : JSON.stringify(value);
}
