import '../classes.css';
import './join.css';
import { useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { CODE_LENGTH, readCode } from '../../../classes/code.ts';
import { call } from '../../../client/connection.ts';
import type { Destination } from '../../../wire/class-answers.ts';
import { t } from '../../language/speaker.ts';
import { client } from '../../server/client.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { Bunting } from '../../ui/bunting.tsx';
import { Alert, Notice } from '../../ui/notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { SignIn } from './sign-in.tsx';

/** A PIN that the teacher resets must be chosen anew, not guessed once more and so set by chance. */
const REFRESH_MS = 3000;

/** `/join`, and from a QR code `/join#code=…`. */
export default function JoinPage(): ReactNode {
  useTitle(t('join.title'));
  const [{ hash }, navigate] = [useLocation(), useNavigate()];
  const [typed, setTyped] = useState('');
  const [ended] = useState(hash === '#ended');
  useEffect(() => {
    if (!hash) return;
    setTyped(new URLSearchParams(hash.slice(1)).get('code') ?? '');
    navigate('/join', { replace: true });
  }, [hash, navigate]);

  const code = readCode(typed);
  const isWhole = code.length === CODE_LENGTH;
  const { data, error, failureReason, refetch } = useQuery({
    queryKey: ['look-up', code],
    queryFn: () => call<Destination>(client, 'POST', '/codes/look-up', { body: { code } }),
    enabled: isWhole,
    // Each wrong code counts against the whole room, so none is sent again unasked.
    refetchInterval: ({ state }) => state.status === 'success' && REFRESH_MS,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: 0,
  });
  const [isShort, setShort] = useState(false);
  function change(text: string): void {
    setTyped(text);
    setShort(false);
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setShort(!isWhole);
    if (isWhole) void refetch({ cancelRefetch: false });
  }
  /** A Russian or an Arabic keyboard has Latin letters on its keys too, and a child presses those. */
  function typeKeycap(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, ctrlKey, metaKey, altKey, currentTarget: field } = event;
    const cap = /^(?:Key|Digit)(\w)$/.exec(event.code)?.[1];
    if (!cap || /^\w/.test(key) || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    field.setRangeText(cap, field.selectionStart!, field.selectionEnd!, 'end');
    change(field.value);
  }

  if (data && !error) {
    if (data.kind === 'class') return <SignIn code={code} group={data} />;
    const page = data.kind === 'match' ? 'm' : 't';
    return <Navigate to={`/${page}/${data.id}#invite=${data.invite}`} replace />;
  }
  return (
    <form className="card stack join" onSubmit={submit}>
      <Bunting />
      {ended && <Notice>{t('join.ended')}</Notice>}
      <h1 id="code-question">{t('join.code.question')}</h1>
      <input
        className="input code-letters"
        aria-labelledby="code-question"
        dir="ltr"
        // biome-ignore lint/a11y/noAutofocus: it is all that the page holds.
        autoFocus
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        maxLength={4 * CODE_LENGTH}
        value={typed}
        onKeyDown={typeKeycap}
        onChange={({ target }) => change(target.value)}
      />
      <Alert>{isShort ? t('join.code.length') : failureReason && tellFailure(failureReason)}</Alert>
      <button type="submit" className="button primary large">
        {t('join.nextButton')}
      </button>
      <p className="muted small">{t('join.code.hint')}</p>
    </form>
  );
}
