// Serves a solution: a function from a request to [status, body].
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** The status and the text. Undefined if the solution has dealt with the response by itself. */
export function answerOf(solution, method, path, sent, response) {
  try {
    const isForm = /^\w+=/.test(sent);
    const body = isForm ? Object.fromEntries(new URLSearchParams(sent)) : sent && JSON.parse(sent);
    const answer = solution(method, path, body || undefined, response);
    if (!answer) return undefined;
    return [
      answer[0],
      typeof answer[1] === 'string' ? answer[1] : (JSON.stringify(answer[1]) ?? ''),
    ];
  } catch (error) {
    return [500, String(error)];
  }
}

export function serve(solution) {
  return createServer(async (request, response) => {
    const answer = answerOf(solution, request.method, request.url, await text(request), response);
    if (!answer) return;
    response.statusCode = answer[0];
    response.end(answer[1]);
  });
}
