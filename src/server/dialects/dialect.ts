// A dialect is a published interface, as pure functions: a request and the room's stored document
// go in, and the answer and the next document come out.
import type { Refusal } from '../../core/result.ts';
import type { ExerciseName, ShownGame, Why } from '../../wire/room.ts';

export interface Request {
  /** The JSON body; undefined if there is none. */
  readonly body: unknown;
  /** What the `*` of the route's path stood for; empty if there is none. */
  readonly rest: string;
}

export interface Answer {
  readonly status: number;
  /** A string is sent as plain text, and anything else as JSON. */
  readonly body: string | object;
  /** Why the request was refused. It is for the room's page, and is not sent. */
  readonly why?: Why;
}

export function refusedFor({ code, values }: Refusal): Why {
  return { code: 'refusal', values: { code, values } };
}

export interface Outcome<Document> {
  readonly answer: Answer;
  /** Absent if nothing changed. */
  readonly document?: Document;
}

export interface Route<Document> {
  readonly methods: readonly ('GET' | 'POST' | 'PUT' | 'DELETE')[];
  /** A final `/*` stands for any more of the path, or none. */
  readonly path: string;
  handle(request: Request, stored: Document): Outcome<Document>;
}

/** Every later release must read a dialect's name and document: add to them, never change them. */
export interface Dialect<Document> {
  readonly name: ExerciseName;
  /** The document of a room that has stored none. */
  readonly blank: Document;
  readonly readsJson: boolean;
  readonly routes: readonly Route<Document>[];
  /** The body of an error. */
  wordError(message: string): Answer['body'];
  /** For the host's list and the room's page. Undefined if there is no game. */
  show(stored: Document): ShownGame | undefined;
}
