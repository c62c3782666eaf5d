import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { resultsPath } from '../../../client/tournament-desk.ts';
import { number, t } from '../../language/speaker.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { ChoiceField } from '../../ui/fields.tsx';

type Separator = 'comma' | 'semicolon';

export function DownloadButton({ id }: { readonly id: string }): ReactNode {
  const [chosen, setSeparator] = useState<Separator>();
  const separator = chosen ?? (number(0.5).includes(',') ? 'semicolon' : 'comma');
  const label = (
    <>
      <Download /> {t('sheets.download.button')}
    </>
  );
  return (
    <DialogButton label={label} title={t('sheets.download.title')}>
      <ChoiceField<Separator>
        label={t('sheets.download.separator')}
        value={separator}
        options={[
          ['comma', t('sheets.download.comma')],
          ['semicolon', t('sheets.download.semicolon')],
        ]}
        hint={t('sheets.download.separatorHint')}
        onChange={setSeparator}
      />
      {(['standings', 'pairings'] as const).map((table) => (
        <a key={table} className="button" download href={resultsPath(id, { table, separator })}>
          <Download /> {t(`sheets.download.${table}`)}
        </a>
      ))}
    </DialogButton>
  );
}
