import { type ReactNode, useState } from 'react';
import { rich, t } from '../../language/speaker.ts';
import { useSite } from '../../server/use-site.ts';
import { ChoiceField } from '../../ui/fields.tsx';
import { code } from '../tags.tsx';

const isWindows = /Windows/.test(navigator.userAgent);

const STARTERS = {
  JavaScript: { file: 'bot.mjs', program: 'node' },
  Python: { file: 'bot.py', program: isWindows ? 'py' : 'python3' },
};

/** The commands that put a starter bot in this entrant's place. */
export function BotLines({ path }: { readonly path: string }): ReactNode {
  const [language, setLanguage] = useState<keyof typeof STARTERS>('JavaScript');
  const origin = useSite()?.origin ?? location.origin;
  const { file, program } = STARTERS[language];
  // In PowerShell, plain `curl` is another program.
  const curl = isWindows ? 'curl.exe' : 'curl';
  const connectCommand = `node connect.mjs "${origin}${path}" -- ${program} ${file}`;
  const lines = [
    `${curl} -O ${origin}/bots/connect.mjs`,
    `${curl} -O ${origin}/bots/${file}`,
    connectCommand,
  ];
  return (
    <details className="card fold">
      <summary>{t('entrant.bot.title')}</summary>
      <div className="stack tight">
        <p>{rich('entrant.bot.instructions', { code, file })}</p>
        <ChoiceField<keyof typeof STARTERS>
          label={t('entrant.bot.programmingLanguage')}
          value={language}
          options={[
            ['JavaScript', 'JavaScript'],
            ['Python', 'Python'],
          ]}
          onChange={setLanguage}
        />
        <pre dir="ltr" className="commands">
          {lines.join('\n')}
        </pre>
        <p className="muted small">{t('entrant.bot.secretNote')}</p>
      </div>
    </details>
  );
}
