import '../../tournament/tournament.css';
import '../../tournament/form/form.css';
import { type ReactNode, useState } from 'react';
import { t } from '../../language/speaker.ts';
import { ListFile, PastedList } from '../../tournament/form/roster-inputs.tsx';
import { RosterPreview } from '../../tournament/form/roster-preview.tsx';
import { listIn, type RosterReading } from '../../tournament/form/use-roster.ts';
import { ChoiceField } from '../../ui/fields.tsx';

const SOURCES = ['paste', 'file'] as const;

/** A class list, pasted or from a file, with the names that were found in it. */
export function RosterFields({ reading }: { readonly reading: RosterReading }): ReactNode {
  const [source, setSource] = useState<(typeof SOURCES)[number]>('paste');
  const [text, setText] = useState('');
  const [file, setFile] = useState<File>();
  return (
    <>
      <ChoiceField
        label={t('teacher.new.namesFrom')}
        value={source}
        options={SOURCES.map((each) => [each, t(`planning.source.${each}.option`)])}
        hint={t(`planning.source.${source}.hint`)}
        onChange={(chosen) => {
          setSource(chosen);
          reading.read(chosen === 'file' ? file : listIn(text));
        }}
      />
      {source === 'paste' ? (
        <PastedList text={text} reading={reading} onChange={setText} />
      ) : (
        <ListFile file={file} reading={reading} onChange={setFile} />
      )}
      <RosterPreview reading={reading} />
    </>
  );
}
