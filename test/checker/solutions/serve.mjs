// Serves a solution: a function from a request to [status, body]. Run as a program, it serves the
// one-endpoint solution on PORT, with the mistake that the file `flaw` in its folder names.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { oneEndpoint } from './battleships.mjs';

export function serve(solution) {
  return createServer(async (request, response) => {
    const sent = await text(request);
    let answer;
    try {
      answer = solution(request.method, request.url, sent ? JSON.parse(sent) : undefined, response);
    } catch (error) {
      answer = [500, String(error)];
    }
    if (!answer) return;
    response.statusCode = answer[0];
    response.end(typeof answer[1] === 'string' ? answer[1] : JSON.stringify(answer[1]));
  });
}

if (process.argv[1] === import.meta.filename) {
  serve(oneEndpoint(readFileSync('flaw', 'utf8'))).listen(process.env.PORT, '127.0.0.1');
}
