import type { ReactNode } from 'react';
import { MAX_RECORDED_LENGTH, REQUESTS_PER_ROOM, type RoomRequest } from '../../wire/room.ts';
import { date, t } from '../language/speaker.ts';
import { tellWhy } from './tell-why.ts';

export function RequestList({
  requests,
}: {
  readonly requests: readonly RoomRequest[];
}): ReactNode {
  return (
    <section className="card stack tight">
      <h2>{t('rooms.requests.title')}</h2>
      <p className="muted small">
        {t('rooms.requests.note', { count: REQUESTS_PER_ROOM, length: MAX_RECORDED_LENGTH })}
      </p>
      {requests.length === 0 && <p>{t('rooms.requests.none')}</p>}
      <ol className="plain-list room-requests">
        {requests.map((request) => (
          <li key={request.id} className="stack tight">
            <RequestLine request={request} />
            <dl className="room-exchange">
              <Text label={t('rooms.requests.sentLabel')}>{request.body}</Text>
              <Text label={t('rooms.requests.answerLabel')}>{request.answer.trim()}</Text>
            </dl>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What was asked and when, and the reason if it was refused. */
export function RequestLine({ request }: { readonly request: RoomRequest }): ReactNode {
  const { at, method, path, status } = request;
  const reason = tellWhy(request);
  return (
    <>
      <p className="room-request">
        <span className={reason ? 'badge room-refused' : 'badge'}>{status}</span>
        <strong>
          <bdi dir="ltr">
            {method} {path}
          </bdi>
        </strong>
        <time className="muted small" dateTime={new Date(at).toISOString()}>
          {date(at, { timeStyle: 'medium' })}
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
        <code dir="ltr">{children}</code>
      </dd>
    </>
  );
}
