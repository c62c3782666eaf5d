// Programs that run, and meet no requirement yet. The submissions layer knows each by its digest.

/** By the name of the file. */
export function startersFor(port: number | undefined): Record<string, string> {
  if (port === undefined) return { 'main.py': PYTHON_CLASS, 'main.mjs': JAVASCRIPT_CLASS };
  return { 'server.py': pythonServer(port), 'server.mjs': javascriptServer(port) };
}

const PYTHON_CLASS = `class Battleship:
    def __init__(self, ships):
        """Lay the ships. Each is its two ends, such as ((2, 0), (2, 3))."""
        raise NotImplementedError("The constructor is not written yet")

    def fire(self, cell):
        """Shoot at (row, column), and return "Miss!", "Hit!" or "Sunk!"."""
        raise NotImplementedError("fire is not written yet")
`;

const JAVASCRIPT_CLASS = `export class Battleship {
  /** Lays the ships. Each is its two ends, such as [[2, 0], [2, 3]]. */
  constructor(ships) {
    throw new Error('The constructor is not written yet');
  }

  /** Shoots at [row, column], and returns 'Miss!', 'Hit!' or 'Sunk!'. */
  fire(cell) {
    throw new Error('fire is not written yet');
  }
}
`;

const pythonServer = (port: number): string => `"""Start it with: python3 server.py"""

import json
import os
import traceback
from http.server import BaseHTTPRequestHandler, HTTPServer


def answer(method, path, body):
    """Your work goes here. Return a status, and a string or something to send as JSON.

    body is the request's JSON, or None if it has none.
    """
    return 501, f"{method} {path} is not written yet"


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        try:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))))
        except ValueError:
            body = None
        try:
            status, reply = answer(self.command, self.path, body)
        except Exception:
            traceback.print_exc()
            status, reply = 500, "The server has a bug: see its output"
        is_text = isinstance(reply, str)
        data = (reply if is_text else json.dumps(reply)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/plain" if is_text else "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PUT = do_DELETE = respond


if __name__ == "__main__":
    port = int(os.environ.get("PORT", ${port}))
    print(f"Listening on http://localhost:{port}")
    HTTPServer(("127.0.0.1", port), Handler).serve_forever()
`;

const javascriptServer = (port: number): string => `// Start it with: node server.mjs
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * Your work goes here. Return a status, and a string or something to send as JSON.
 * body is the request's JSON, or undefined if it has none.
 */
function answer(method, path, body) {
  return [501, \`\${method} \${path} is not written yet\`];
}

const port = process.env.PORT ?? ${port};
createServer(async (request, response) => {
  const body = await json(request).catch(() => undefined);
  let [status, reply] = [500, 'The server has a bug: see its output'];
  try {
    [status, reply] = answer(request.method, request.url, body);
  } catch (error) {
    console.error(error);
  }
  const isText = typeof reply === 'string';
  response.writeHead(status, { 'Content-Type': isText ? 'text/plain' : 'application/json' });
  response.end(isText ? reply : JSON.stringify(reply));
}).listen(port, '127.0.0.1', () => console.log(\`Listening on http://localhost:\${port}\`));
`;
