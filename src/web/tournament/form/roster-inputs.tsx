// The two ways to give a list of names.
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../language/speaker.ts';
import { listIn, type RosterReading } from './use-roster.ts';

interface Props<Value> {
  readonly reading: RosterReading;
  onChange(value: Value): void;
}

export function PastedList({
  text,
  reading,
  onChange,
}: Props<string> & { readonly text: string }): ReactNode {
  return (
    <textarea
      className="input"
      aria-label={t('planning.namesLabel')}
      dir="auto"
      rows={5}
      spellCheck={false}
      value={text}
      onChange={({ target }) => {
        onChange(target.value);
        reading.read(listIn(target.value));
      }}
    />
  );
}

export function ListFile({
  file,
  reading,
  onChange,
}: Props<File | undefined> & { readonly file: File | undefined }): ReactNode {
  return (
    <label className="button file-drop">
      <Upload /> {file ? <bdi>{file.name}</bdi> : t('planning.chooseFile')}
      <input
        type="file"
        onChange={({ target }) => {
          const chosen = target.files?.[0] ?? file;
          onChange(chosen);
          reading.read(chosen);
          // Otherwise the same file, once corrected, could not be chosen again.
          target.value = '';
        }}
      />
    </label>
  );
}
