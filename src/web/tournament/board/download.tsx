import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { resultsPath } from '../../../client/tournament-desk.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { useClassToken } from '../../classes/class-token.tsx';
import { number, t } from '../../language/speaker.ts';
import { PrivateDownload } from '../../server/private-download.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { ChoiceField } from '../../ui/fields.tsx';

type Separator = 'comma' | 'semicolon';

/** Asks for the separator, and then offers the files. */
export function CsvButton({ children }: { children(separator: Separator): ReactNode }): ReactNode {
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
      {children(separator)}
    </DialogButton>
  );
}

export function DownloadButton({ view }: { readonly view: TournamentView }): ReactNode {
  const token = useClassToken(view.class);
  return (
    <CsvButton>
      {(separator) =>
        (['standings', 'pairings'] as const).map((table) => {
          const path = resultsPath(view.id, { table, separator });
          const words = t(`sheets.download.${table}`);
          return token ? (
            <PrivateDownload
              key={table}
              path={path}
              token={token}
              fileName={`${view.name}-${table}.csv`}
            >
              {words}
            </PrivateDownload>
          ) : (
            <a key={table} className="button" download href={path}>
              <Download /> {words}
            </a>
          );
        })
      }
    </CsvButton>
  );
}
