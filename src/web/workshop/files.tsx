import { Download, FolderOpen, History } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { type BotSource, fileNameOf } from '../../kit/source.ts';
import { date, t } from '../language/speaker.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Editor } from './editor.tsx';
import { readSourceFile, type Unreadable } from './source-file.ts';
import type { Version } from './work.ts';

interface Props {
  readonly bot: BotSource;
  readonly starter: string;
  readonly versions: readonly Version[];
  /** The text that it replaces becomes a version. */
  onReplace(bot: BotSource): void;
  onUnreadable(why: Unreadable): void;
}

export function Files(props: Props): ReactNode {
  const { bot, onReplace, onUnreadable } = props;
  const input = useRef<HTMLInputElement>(null);
  async function open(file: File): Promise<void> {
    const read = await readSourceFile(file).catch(() => 'not-text' as const);
    if (typeof read === 'string') onUnreadable(read);
    else onReplace(read);
  }
  const versions = (
    <>
      <History /> {t('workshop.versions.title')}
    </>
  );
  return (
    <div className="row">
      <DialogButton label={versions} title={t('workshop.versions.title')}>
        {(close) => <Versions {...props} onClose={close} />}
      </DialogButton>
      <a
        className="button"
        href={`data:application/octet-stream,${encodeURIComponent(bot.source.replace(/\p{Surrogate}/gu, '?'))}`}
        download={fileNameOf(bot.language)}
      >
        <Download /> {t('workshop.file.download')}
      </a>
      <button type="button" className="button" onClick={() => input.current!.click()}>
        <FolderOpen /> {t('workshop.file.open')}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void open(file);
          // The same file may be chosen again, once it has been changed.
          target.value = '';
        }}
      />
    </div>
  );
}

function Versions({
  bot,
  starter,
  versions,
  onReplace,
  onClose,
}: Props & { onClose(): void }): ReactNode {
  const [chosen, setChosen] = useState(() =>
    Math.max(
      0,
      versions.findIndex(({ source }) => source !== bot.source),
    ),
  );
  const source = versions[chosen]?.source ?? starter;
  const labels = [...versions.map(tellVersion), t('workshop.versions.starter')];
  return (
    <>
      <SelectField
        label={t('workshop.versions.label')}
        value={chosen}
        options={labels.map((label, index) => [index, label])}
        onChange={setChosen}
      />
      <Editor language={bot.language} source={source} label={t('workshop.versions.code')} />
      <p className="muted small">{t('workshop.versions.nothingLost')}</p>
      <button
        type="button"
        className="button primary"
        onClick={() => {
          onReplace({ language: bot.language, source });
          onClose();
        }}
      >
        {t('workshop.versions.restore')}
      </button>
    </>
  );
}

function tellVersion({ at, points, displaced }: Version): string {
  const time = date(at, { dateStyle: 'medium', timeStyle: 'medium' });
  if (displaced) return t('workshop.versions.displaced', { time });
  return points === undefined ? time : t('workshop.versions.marked', { time, points });
}
