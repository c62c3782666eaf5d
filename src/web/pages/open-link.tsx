import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useNavigate } from 'react-router';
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
  const [refusal, setRefusal] = useState<string>();

  function open(event: SubmitEvent): void {
    event.preventDefault();
    const link = linkIn(text);
    if (!link) setRefusal('That is not a link. Paste all of it, from “http” on.');
    // Its key must not be sent to this server.
    else if (!origins.includes(link.origin))
      setRefusal(`That link is for ${link.origin}, and this app is for ${location.origin}.`);
    else navigate(link.pathname.replace(/^\/+/, '/') + link.search + link.hash);
  }

  return (
    <form className="card stack tight" onSubmit={open}>
      <TextField
        label="Paste an invitation, or the link to a seat or a tournament"
        inputMode="url"
        autoComplete="off"
        value={text}
        onChange={setText}
      />
      <Alert>{refusal}</Alert>
      <button type="submit" className="button">
        Open the link
      </button>
    </form>
  );
}
