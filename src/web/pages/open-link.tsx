import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { t } from '../language/speaker.ts';
import { useLinkOrigin } from '../server/use-site.ts';
import { TextField } from '../ui/fields.tsx';
import { Alert } from '../ui/notice.tsx';

/** The link in what was pasted, which may be a whole message. */
function linkIn(text: string): URL | undefined {
  try {
    return new URL(/https?:\/\/\S*[^\s.,;!?)>"”]/i.exec(text)?.[0] ?? '');
  } catch {
    return undefined;
  }
}

/** An app on a home screen has no address bar, and on an iPhone no link that is tapped opens in it. */
export function OpenLink(): ReactNode {
  const navigate = useNavigate();
  const origins = [location.origin, useLinkOrigin()];
  const [text, setText] = useState('');
  const [refused, setRefused] = useState<{ origin?: string }>();

  function open(event: SubmitEvent): void {
    event.preventDefault();
    const link = linkIn(text);
    // The key in another server's link must not be sent to this one.
    if (!link || !origins.includes(link.origin)) setRefused(link ?? {});
    else navigate(link.pathname.replace(/^\/+/, '/') + link.search + link.hash);
  }

  return (
    <form className="card stack tight" onSubmit={open}>
      <TextField
        label={t('record.paste.label')}
        inputMode="url"
        dir="ltr"
        autoComplete="off"
        value={text}
        onChange={setText}
      />
      <Alert>
        {refused &&
          (refused.origin
            ? t('record.paste.otherServer', { theirs: refused.origin, ours: location.origin })
            : t('record.paste.notALink'))}
      </Alert>
      <button type="submit" className="button">
        {t('record.paste.openButton')}
      </button>
    </form>
  );
}
