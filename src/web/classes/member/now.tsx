import { Hand, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { OwnView } from '../../../classes/view.ts';
import { t } from '../../language/speaker.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { Alert } from '../../ui/notice.tsx';
import { type InClass, useClassRequest } from '../use-class.ts';
import { gamePath } from '../use-lesson.ts';

export interface AsMember extends InClass {
  readonly you: OwnView;
}

/** The one thing to do next. */
export function Now(props: AsMember): ReactNode {
  const { view, you } = props;
  const { label, present } = view.members.find(({ id }) => id === you.member) ?? {};
  const { send, busy, failure } = useClassRequest(props);
  const game = gamePath(view);

  function next(): ReactNode {
    if (!view.lesson) return <p>{t('member.now.noLesson')}</p>;
    if (!present) {
      return (
        <>
          <p>{t('member.now.areYouHere')}</p>
          <OnceButton
            className="button primary large"
            disabled={busy}
            onPress={() => send('POST', '/arrive')}
          >
            <Hand /> {t('member.now.hereButton')}
          </OnceButton>
        </>
      );
    }
    if (game) return null;
    if (view.current?.state !== 'running') return <p>{t('member.now.waiting')}</p>;
    return (
      <>
        <p>{t(you.next ? 'member.now.inEvent' : 'member.now.notInEvent')}</p>
        <Link className="button large" to={`/t/${view.current.id}`}>
          {t('member.now.eventButton')}
        </Link>
      </>
    );
  }

  return (
    <section className="card callout stack" aria-label={t('member.now.label')}>
      <h2>{t('member.now.hello', { name: label ?? '' })}</h2>
      {game && (
        <Link className="button primary large" to={game}>
          <Play /> {t('member.now.gameButton')}
        </Link>
      )}
      {next()}
      <Alert>{failure}</Alert>
    </section>
  );
}
