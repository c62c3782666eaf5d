import type { ReactNode } from 'react';
import { MAX_RECORDED_LENGTH, REQUESTS_PER_ROOM, type RoomRequest } from '../../wire/room.ts';

export function RequestList({
  requests,
}: {
  readonly requests: readonly RoomRequest[];
}): ReactNode {
  return (
    <section className="card stack tight">
      <h2>Requests</h2>
      <p className="muted small">
        The last {REQUESTS_PER_ROOM}, newest first, cut to {MAX_RECORDED_LENGTH} characters. A •
        hides part of a secret fleet.
      </p>
      {requests.length === 0 && <p>None yet. They appear here as your client sends them.</p>}
      <ol className="plain-list room-requests">
        {requests.map((request) => (
          <li key={request.id} className="stack tight">
            <RequestLine request={request} />
            <dl className="room-exchange">
              <Text label="Sent">{request.body}</Text>
              <Text label="Answer">{request.answer.trim()}</Text>
            </dl>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What was asked and when, and the reason if it was refused. */
export function RequestLine({ request }: { readonly request: RoomRequest }): ReactNode {
  const { at, method, path, status, reason } = request;
  return (
    <>
      <p className="room-request">
        <span className={reason ? 'badge room-refused' : 'badge'}>{status}</span>
        <strong>
          {method} <bdi>{path}</bdi>
        </strong>
        <time className="muted small" dateTime={new Date(at).toISOString()}>
          {new Date(at).toLocaleTimeString()}
        </time>
      </p>
      {reason && <p className="notice bad">{reason}</p>}
    </>
  );
}

function Text({
  label,
  children,
}: {
  readonly label: string;
  readonly children: string;
}): ReactNode {
  if (!children) return null;
  return (
    <>
      <dt className="muted small">{label}</dt>
      <dd>
        <code>{children}</code>
      </dd>
    </>
  );
}
