import { type ReactNode, useRef } from 'react';
import { rich, t } from '../language/speaker.ts';
import { useLinkOrigin, useSite } from '../server/use-site.ts';
import { CopyButton } from './copy-button.tsx';
import { Notice } from './notice.tsx';
import { QrCode } from './qr-code.tsx';

interface Props {
  readonly label: string;
  /** From the root of the site, such as `/m/abc#invite=…`. */
  readonly path: string;
}

/** A link for someone else, at an address that they can reach, as text and as a QR code. */
export function ShareLink({ label, path }: Props): ReactNode {
  const origin = useLinkOrigin();
  const field = useRef<HTMLInputElement>(null);
  if (!origin) return <p className="muted">{t('shell.loading')}</p>;
  const link = origin + path;

  return (
    <div className="share">
      <QrCode text={link} label={t('share.qrCodeLabel', { label })} />
      <div className="stack tight">
        <label className="field">
          <span className="field-label">{label}</span>
          <input
            ref={field}
            className="input"
            dir="ltr"
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
        </label>
        <CopyButton label={t('share.copyButton')} field={field} />
        <LoopbackNotice />
      </div>
    </div>
  );
}

/** Says so if nobody on another device can reach this server. */
export function LoopbackNotice(): ReactNode {
  return (
    useSite()?.loopbackOnly && (
      <Notice>
        {rich('share.onlyThisComputer', {
          command: 'npm run lan',
          code: (inner) => (
            <code dir="ltr" style={{ whiteSpace: 'nowrap' }}>
              {inner}
            </code>
          ),
        })}
      </Notice>
    )
  );
}
