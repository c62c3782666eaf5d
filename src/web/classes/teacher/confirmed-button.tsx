import type { ReactNode } from 'react';
import { t } from '../../language/speaker.ts';
import { useConfirm } from '../../ui/dialog.tsx';

interface Props {
  readonly words: string;
  readonly warning: string;
  onConfirm(): void;
}

/** For what cannot be undone: it says what will happen, and asks again. */
export function ConfirmedButton({ words, warning, onConfirm }: Props): ReactNode {
  const [dialog, confirm] = useConfirm();
  async function ask(): Promise<void> {
    if (await confirm({ title: words, detail: warning, yes: words, no: t('teacher.cancelButton') }))
      onConfirm();
  }
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={ask}>
        {words}
      </button>
      {dialog}
    </>
  );
}
