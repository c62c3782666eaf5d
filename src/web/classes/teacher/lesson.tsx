import { LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_LESSON_MINUTES } from '../../../classes/limits.ts';
import { date, list, t } from '../../language/speaker.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { Alert } from '../../ui/notice.tsx';
import { LoopbackNotice } from '../../ui/share-link.tsx';
import { ShownCode } from '../join-code.tsx';
import type { Teaching } from '../opened-class.tsx';
import { useClassRequest } from '../use-class.ts';
import { ConfirmedButton } from './confirmed-button.tsx';

const EXTRA_MINUTES = 30;

export function Lesson(teaching: Teaching): ReactNode {
  const { view, you } = teaching;
  const { send, busy, failure } = useClassRequest(teaching);
  const { lesson } = view;
  function extend(): void {
    const left = Math.max(0, lesson!.until - Date.now()) / 60_000;
    send('POST', '/lesson', { minutes: Math.min(left + EXTRA_MINUTES, MAX_LESSON_MINUTES) });
  }
  return (
    <section className="card callout stack" aria-label={t('teacher.lesson.label')}>
      {lesson && you.code ? (
        <>
          <ShownCode code={you.code} />
          <LoopbackNotice />
          <Unlock {...teaching} />
          <div className="row spread">
            <p>{t('teacher.lesson.until', { time: date(lesson.until, { timeStyle: 'short' }) })}</p>
            <div className="row">
              <OnceButton disabled={busy} onPress={extend}>
                {t('teacher.lesson.extendButton', { minutes: EXTRA_MINUTES })}
              </OnceButton>
              <OnceButton
                disabled={busy}
                onPress={() => send('POST', '/lesson', { newCode: true })}
              >
                {t('teacher.lesson.newCodeButton')}
              </OnceButton>
              <ConfirmedButton
                words={t('teacher.lesson.endButton')}
                warning={t('teacher.lesson.endWarning')}
                onConfirm={() => send('DELETE', '/lesson')}
              />
            </div>
          </div>
          <Alert>{failure}</Alert>
        </>
      ) : (
        <BeginLesson {...teaching} />
      )}
    </section>
  );
}

export function BeginLesson(teaching: Teaching): ReactNode {
  const { send, busy, failure } = useClassRequest(teaching);
  return (
    <div className="stack">
      <p>{t('teacher.lesson.none')}</p>
      <OnceButton
        className="button primary large"
        disabled={busy}
        onPress={() => send('POST', '/lesson')}
      >
        {t('teacher.lesson.beginButton')}
      </OnceButton>
      <Alert>{failure}</Alert>
    </div>
  );
}

function Unlock(teaching: Teaching): ReactNode {
  const { view, you } = teaching;
  const { send, busy, failure } = useClassRequest(teaching);
  const locked = view.members.flatMap(({ locked, label }) => (locked ? label : []));
  if (locked.length === 0 && !you.keptOut) return null;
  return (
    <div className="class-call row spread">
      <p role="alert">
        {locked.length > 0 && t('teacher.lesson.locked', { names: list(locked) })}{' '}
        {you.keptOut && t('teacher.lesson.keptOut')}
      </p>
      <OnceButton
        className="button primary"
        disabled={busy}
        onPress={() => send('POST', '/unlock')}
      >
        <LockOpen /> {t('teacher.lesson.unlockButton')}
      </OnceButton>
      <Alert>{failure}</Alert>
    </div>
  );
}
