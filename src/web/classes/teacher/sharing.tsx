import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../language/speaker.ts';
import { classLinks } from '../../storage/signed-in.ts';
import { useStored } from '../../storage/stored.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Alert } from '../../ui/notice.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { keepLink } from '../links.ts';
import type { Teaching } from '../opened-class.tsx';
import { useClassRequest } from '../use-class.ts';

function TeachersLink({ view, token }: Teaching): ReactNode {
  return (
    <>
      <p>{t('teacher.links.ownNote')}</p>
      <ShareLink label={t('teacher.links.own')} path={`/c/${view.id}#token=${token}`} />
    </>
  );
}

/** The link is behind a press, because this page may be on the projector already. */
export function KeepYourLink(teaching: Teaching): ReactNode {
  const link = useStored(classLinks).find(({ token }) => token === teaching.token);
  if (!link?.unkept) return null;
  return (
    <div className="class-call row spread">
      <p>{t('teacher.links.keep')}</p>
      <DialogButton label={t('teacher.links.showButton')} title={t('teacher.links.own')}>
        <TeachersLink {...teaching} />
        <button
          type="button"
          className="button primary"
          onClick={() => keepLink({ ...link, unkept: false })}
        >
          {t('teacher.links.keptButton')}
        </button>
      </DialogButton>
    </div>
  );
}

export function LinksButton(teaching: Teaching): ReactNode {
  const { view, you } = teaching;
  const { send, busy, failure } = useClassRequest(teaching);
  const label = (
    <>
      <KeyRound /> {t('teacher.links.title')}
    </>
  );
  return (
    <DialogButton label={label} title={t('teacher.links.title')}>
      <p>{t('teacher.links.guestNote')}</p>
      {you.guestToken && (
        <ShareLink
          label={t('teacher.links.guest')}
          path={`/c/${view.id}#token=${you.guestToken}`}
        />
      )}
      <OnceButton
        disabled={busy}
        onPress={() => send('POST', '/sharing', { open: !you.guestToken })}
      >
        {t(you.guestToken ? 'teacher.links.revokeButton' : 'teacher.links.shareButton')}
      </OnceButton>
      <Alert>{failure}</Alert>
      <details>
        <summary>{t('teacher.links.own')}</summary>
        <div className="stack tight">
          <TeachersLink {...teaching} />
        </div>
      </details>
    </DialogButton>
  );
}
