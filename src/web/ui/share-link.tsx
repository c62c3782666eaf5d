import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useLinkOrigin, useSite } from '../server/use-site.ts';
import { Notice } from './notice.tsx';
import { QrCode } from './qr-code.tsx';

interface Props {
  readonly label: string;
  /** From the root of the site, such as `/m/abc#invite=…`. */
  readonly path: string;
}

/** A link for someone else, at an address that they can reach, as text and as a QR code. */
export function ShareLink({ label, path }: Props): ReactNode {
  const [site, origin] = [useSite(), useLinkOrigin()];
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  if (!origin) return <p className="muted">Loading…</p>;
  const link = origin + path;

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Over plain HTTP there is no `navigator.clipboard`.
      setCopied(document.execCommand('copy'));
    }
  }

  return (
    <div className="share">
      <QrCode text={link} label={`${label} as a QR code`} />
      <div className="stack tight">
        <label className="field">
          <span className="field-label">{label}</span>
          <input
            ref={field}
            className="input"
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
        </label>
        <button type="button" className="button" aria-live="polite" onClick={copy}>
          {copied ? <Check /> : <Copy />}
          {copied ? 'Copied' : 'Copy link'}
        </button>
        {site?.loopbackOnly && (
          <Notice>
            Only this computer can open the link. To let others on your network in, start the server
            with <code style={{ whiteSpace: 'nowrap' }}>npm run lan</code>
          </Notice>
        )}
      </div>
    </div>
  );
}
