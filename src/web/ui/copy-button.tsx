import { Check, Copy } from 'lucide-react';
import { type ReactNode, type RefObject, useState } from 'react';
import { t } from '../language/speaker.ts';

interface Props {
  readonly label: string;
  /** Holds the text to copy. */
  readonly field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
}

export function CopyButton({ label, field }: Props): ReactNode {
  const [copied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    field.current!.select();
    try {
      await navigator.clipboard.writeText(field.current!.value);
      setCopied(true);
    } catch {
      // Over plain HTTP there is no `navigator.clipboard`.
      setCopied(document.execCommand('copy'));
    }
  }
  return (
    <button type="button" className="button" aria-live="polite" onClick={copy}>
      {copied ? <Check /> : <Copy />}
      {copied ? t('share.copied') : label}
    </button>
  );
}
