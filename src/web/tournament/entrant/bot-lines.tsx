import { type ReactNode, useState } from 'react';
import { useSite } from '../../server/use-site.ts';
import { ChoiceField } from '../../ui/fields.tsx';

const isWindows = navigator.userAgent.includes('Windows');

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
  const lines = [
    `${curl} -O ${origin}/bots/connect.mjs`,
    `${curl} -O ${origin}/bots/${file}`,
    `node connect.mjs "${origin}${path}" -- ${program} ${file}`,
  ];
  return (
    <details className="card fold">
      <summary>Let a bot play for you</summary>
      <div className="stack tight">
        <p>
          With Node 20 or later, run these lines in a terminal. They fetch a starter bot, which
          plays all your games; edit <code>{file}</code> to make it better.
        </p>
        <ChoiceField
          label="Language"
          value={language}
          options={[
            ['JavaScript', 'JavaScript'],
            ['Python', 'Python'],
          ]}
          onChange={setLanguage}
        />
        <pre className="commands">{lines.join('\n')}</pre>
        <p className="muted small">The last line holds your own link: keep it to yourself.</p>
      </div>
    </details>
  );
}
