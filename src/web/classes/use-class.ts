import { useMutation } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import type { ClassView } from '../../classes/view.ts';
import { call } from '../../client/connection.ts';
import { Observable } from '../../client/observable.ts';
import { withClassChange } from '../../wire/class-changes.ts';
import { client, type Failure, failureOf, isPassing } from '../server/client.ts';
import { live } from '../server/live-socket.ts';
import { tellFailure } from '../server/tell-failure.ts';

const POLL_MS = 3000;

/** What every part of a class's page is given. */
export interface InClass {
  readonly view: ClassView;
  readonly token: string;
}

export interface LiveClass {
  readonly view?: ClassView | undefined;
  /** Why the server will not show it. */
  readonly refused?: Failure | undefined;
  /** Neither the socket nor a request gets through. */
  readonly unreachable?: boolean;
}

/** By token. The masthead and the page share one watch, so that a change is sent once. */
const followed = new Map<string, Observable<LiveClass>>();

export function askClass<Answer = ClassView>(
  id: string,
  token: string,
  method: 'GET' | 'POST' | 'DELETE',
  path = '',
  body?: object,
): Promise<Answer> {
  return call(client.as(token), method, `/classes/${encodeURIComponent(id)}${path}`, { body });
}

export function useClass(id: string, token: string): LiveClass {
  if (!followed.has(token)) {
    followed.set(
      token,
      new Observable<LiveClass>({}, (unobserved) => follow(id, token, unobserved)),
    );
  }
  const { subscribe, get } = followed.get(token)!;
  return useSyncExternalStore(subscribe, get);
}

function follow(id: string, token: string, unobserved: AbortSignal): void {
  const state = followed.get(token)!;
  const { stop } = live.watch({
    subject: 'class',
    id,
    token,
    fold: withClassChange,
    onState: (view: ClassView) => state.update({ view, refused: undefined, unreachable: false }),
    onProblem: (refused) => state.update({ refused }),
  });
  const timer = setInterval(poll, POLL_MS, id, token);
  unobserved.addEventListener('abort', () => {
    stop();
    clearInterval(timer);
  });
}

/** Some school networks let no WebSocket through, and the lesson must go on there too. */
async function poll(id: string, token: string): Promise<void> {
  const state = followed.get(token);
  const isLost = (): boolean => live.state() === 'lost';
  if (!state || !isLost()) return;
  try {
    const view = await askClass(id, token, 'GET');
    if (isLost()) state.update({ view, refused: undefined, unreachable: false });
  } catch (error) {
    if (!isPassing(error)) state.update({ refused: failureOf(error) });
    else if (isLost()) state.update({ unreachable: true });
  }
}

export interface ClassRequest {
  readonly busy: boolean;
  readonly failure: string | undefined;
  send(method: 'POST' | 'DELETE', path: string, body?: object, onDone?: () => void): void;
}

/** One control's requests, and why the last was refused. The watch brings what came of them. */
export function useClassRequest({ view: { id }, token }: InClass): ClassRequest {
  const { mutate, isPending, error } = useMutation({
    mutationFn: (ask: () => Promise<unknown>) => ask(),
    onSuccess: () => poll(id, token),
  });
  return {
    busy: isPending,
    failure: error ? tellFailure(error) : undefined,
    send: (method, path, body, onDone) =>
      isPending || mutate(() => askClass(id, token, method, path, body), { onSuccess: onDone }),
  };
}

/** The sign-in or link will never be good again. */
export function hasEnded(failure: Failure | undefined): boolean {
  return failure?.code === 'signed-out' || failure?.code === 'class-not-found';
}
