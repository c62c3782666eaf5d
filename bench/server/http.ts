import { Agent } from 'undici';

const agent = new Agent();

export function get<Answer>(origin: string, path: string, token: string): Promise<Answer> {
  return request(origin, path, undefined, token);
}

export function post<Answer>(
  origin: string,
  path: string,
  body: object,
  token?: string,
): Promise<Answer> {
  return request(origin, path, JSON.stringify(body), token);
}

/** A light HTTP client, so that the load takes little of the machine. Any refusal is an error. */
function request<Answer>(
  origin: string,
  path: string,
  body?: string,
  token?: string,
): Promise<Answer> {
  const headers = {
    ...(body && { 'content-type': 'application/json' }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let status = 0;
    agent.dispatch(
      { origin, path, method: body ? 'POST' : 'GET', headers, body },
      {
        onRequestStart() {},
        onResponseStart(_controller, statusCode) {
          status = statusCode;
        },
        onResponseData: (_controller, chunk) => chunks.push(chunk),
        onResponseError: (_controller, error) => reject(error),
        onResponseEnd() {
          const text = Buffer.concat(chunks).toString();
          if (status < 300) resolve(JSON.parse(text));
          else reject(new Error(`${path}: ${status} ${text}`));
        },
      },
    );
  });
}
