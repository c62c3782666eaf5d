import { afterAll, beforeAll, beforeEach } from 'vitest';
import { startTestServer } from './server.ts';

/** Calls the published interfaces under one base URL. A string or buffer is sent as it is. */
export function caller(base) {
  return async (method, path, body = undefined, headers = {}) => {
    const raw = typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(base + path, {
      method,
      headers: { 'content-type': 'application/json', ...headers },
      body: raw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const json = response.headers.get('content-type')?.startsWith('application/json');
    return [response.status, json ? JSON.parse(text) : text];
  };
}

/** One server for a file of tests. Each test calls into a room of its own. */
export function useRooms() {
  let rooms = 0;
  const place = { server: undefined, base: '', call: (...args) => caller(place.base)(...args) };
  beforeAll(async () => {
    place.server = await startTestServer({ creationsPerMinute: 0 });
  });
  beforeEach(() => {
    place.base = `${place.server.url}/rooms/test-${rooms++}`;
  });
  afterAll(() => place.server.close());
  return place;
}
