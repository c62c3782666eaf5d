import type { Problem } from '../wire/fields.ts';

/** The server answered, and refused. A server that cannot be reached throws what `fetch` throws. */
export class RegattaError extends Error {
  override readonly name = 'RegattaError';
  readonly status: number;
  readonly code: string;
  /** What the message is about, where the server says. */
  readonly values?: Readonly<Record<string, unknown>>;

  constructor({ status, code, detail, values }: Omit<Problem, 'title'>) {
    super(detail);
    this.status = status;
    this.code = code;
    this.values = values;
  }
}

export interface Connection {
  /** The server's address, such as `http://127.0.0.1:3000`. */
  readonly url: string;
  readonly token?: string | undefined;
}

export interface Call {
  readonly query?: Readonly<Record<string, string | number | undefined>>;
  /** Bytes are sent as they are, anything else as JSON. */
  readonly body?: unknown;
  readonly signal?: AbortSignal | undefined;
}

export async function call<Answer>(
  { url, token }: Connection,
  method: 'GET' | 'POST' | 'DELETE',
  path: string,
  { query = {}, body, signal }: Call = {},
): Promise<Answer> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = given.length > 0 ? `?${new URLSearchParams(given as string[][])}` : '';
  const isJson = body !== undefined && !(body instanceof Blob || body instanceof Uint8Array);
  const response = await fetch(`${url.replace(/\/+$/, '')}/api/v1${path}${search}`, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isJson && { 'content-type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(body) : (body as BodyInit | undefined),
    signal,
  });
  if (response.ok) return (await response.json()) as Answer;
  // A proxy in front of the server may answer in a form of its own.
  const problem = (await response.json().catch(() => null)) as Partial<Problem> | null;
  throw new RegattaError({
    status: response.status,
    code: problem?.code ?? 'unexpected-answer',
    detail: problem?.detail ?? `The server answered ${response.status} ${response.statusText}.`,
    values: problem?.values,
  });
}
