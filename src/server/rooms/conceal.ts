// Anyone who knows a room's name can read its record, and a fleet may be sent to any route, in any
// shape. So a text is shown whole only if it is too small to be one.

import { unescape as decode } from 'node:querystring';

const MAX_SHOWN_LENGTH = 80;
/** A shot has two numbers, and a client may add one of its own. */
const MAX_SHOWN_NUMBERS = 3;
const OF_A_FLEET =
  /\b(ships?|size|len(s|gth)?|dir(ection)?|orientation|vert(s|ical)?|horizontal|[hv])\b|\[[^\]]*[[{]|[a-j]\d+\W+[a-j]\d/i;
/** A quoted or a bare word, and the sign after it if it names a field. */
const WORD = /("[^"]*"|[^\s"{}[\],:=&]+)(\s*[:=])?/g;
const FIELD_NAME = /^["']?[a-z_]+["']?$/i;

/** Of a fleet, the punctuation and the names of fields are kept, since they show its mistakes. */
export function concealBody(body: string): string {
  if (!mayBeFleet(body)) return body;
  return body.replace(WORD, (whole, word: string, sign = '') => {
    if (sign && FIELD_NAME.test(word)) return whole;
    return (word.startsWith('"') ? '"•"' : '•') + sign;
  });
}

/** The first part of a path is its route, or a try at one. */
export function concealPath(path: string): string {
  const [route] = /^\/?[a-z_-]*\/?/i.exec(path)!;
  const rest = path.slice(route.length);
  return mayBeFleet(decode(rest)) ? `${route}•` : path;
}

/** The numeric board's answers hold the whole board. */
export function concealAnswer(answer: string): string {
  return answer.replace(/"board":\[[^\]]+\]?/, '"board":[•]');
}

function mayBeFleet(text: string): boolean {
  const compact = text.replace(/\s+/g, ' ');
  return (
    compact.length > MAX_SHOWN_LENGTH ||
    (compact.match(/\d+(\.\d+)?/g) ?? []).length > MAX_SHOWN_NUMBERS ||
    OF_A_FLEET.test(compact)
  );
}
