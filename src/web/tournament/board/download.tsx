import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { resultsPath } from '../../../client/tournament-desk.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { ChoiceField } from '../../ui/fields.tsx';

const usesDecimalComma = (0.5).toLocaleString().includes(',');

export function DownloadButton({ id }: { readonly id: string }): ReactNode {
  const [separator, setSeparator] = useState<'comma' | 'semicolon'>(
    usesDecimalComma ? 'semicolon' : 'comma',
  );
  const label = (
    <>
      <Download /> CSV
    </>
  );
  return (
    <DialogButton label={label} title="Download the results">
      <ChoiceField
        label="Separator"
        value={separator}
        options={[
          ['comma', 'Comma'],
          ['semicolon', 'Semicolon'],
        ]}
        hint="Excel expects semicolons wherever a half is written 0,5."
        onChange={setSeparator}
      />
      {(['standings', 'pairings'] as const).map((table) => (
        <a key={table} className="button" download href={resultsPath(id, { table, separator })}>
          <Download /> Download the {table}
        </a>
      ))}
    </DialogButton>
  );
}
