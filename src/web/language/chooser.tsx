import './chooser.css';
import { Languages } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LANGUAGE_TAGS, type LanguageTag, languages } from '../../messages/languages.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Alert } from '../ui/notice.tsx';
import { chooseLanguage, useLanguage } from './choice.ts';
import { t } from './speaker.ts';

export function LanguageChooser(): ReactNode {
  const current = useLanguage();
  const [open, setOpen] = useState(false);
  const [failed, setFailed] = useState(false);
  function close(): void {
    setOpen(false);
    setFailed(false);
  }
  const choose = (tag: LanguageTag): Promise<void> =>
    chooseLanguage(tag).then(close, () => setFailed(true));
  return (
    <>
      <button
        type="button"
        className="button quiet icon"
        aria-label={t('shell.language')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Languages />
      </button>
      <Dialog title={t('shell.language')} open={open} onClose={close}>
        <div className="languages">
          {LANGUAGE_TAGS.map((tag) => (
            <button
              key={tag}
              type="button"
              className={tag === current ? 'button primary' : 'button'}
              lang={tag}
              aria-pressed={tag === current}
              onClick={() => choose(tag)}
            >
              {languages[tag].name}
            </button>
          ))}
        </div>
        <Alert>{failed && t('shell.languageNotLoaded')}</Alert>
        <p className="muted small">{t('shell.modelTranslated')}</p>
      </Dialog>
    </>
  );
}
