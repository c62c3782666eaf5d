import './write-a-bot.css';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { t } from '../language/speaker.ts';
import { ChoiceField } from '../ui/fields.tsx';
import { useTitle } from '../ui/use-title.ts';

const STARTER_COMMANDS = {
  Python: { file: 'bot.py', run: 'python3 bot.py' },
  JavaScript: { file: 'bot.mjs', run: 'node bot.mjs' },
  Java: { file: 'Bot.java', run: 'java Bot.java' },
  'C++': { file: 'bot.cpp', run: './bot', build: 'c++ bot.cpp -o bot' },
};

type Language = keyof typeof STARTER_COMMANDS;

export default function WriteABotPage(): ReactNode {
  useTitle(t('tutorial.title'));
  const [language, setLanguage] = useState<Language>('Python');
  const { file, run, build }: { file: string; run: string; build?: string } =
    STARTER_COMMANDS[language];
  return (
    <div className="stack narrow">
      <h1>{t('tutorial.title')}</h1>
      <p>{t('tutorial.introduction')}</p>
      <p>
        <Link to="/workshop">{t('tutorial.workshopLink')}</Link>
      </p>
      <ChoiceField
        label={t('tutorial.programmingLanguageLabel')}
        value={language}
        options={(Object.keys(STARTER_COMMANDS) as Language[]).map((each) => [
          each,
          <bdi key={each}>{each}</bdi>,
        ])}
        onChange={setLanguage}
      />
      <ol className="bot-steps stack">
        <li className="card stack tight">
          <h2>{t('tutorial.save.title')}</h2>
          <p>{t('tutorial.save.text')}</p>
          <div className="row">
            {[file, 'connect.mjs'].map((name) => (
              <a key={name} className="button" href={`/bots/${name}`} download>
                <Download /> {name}
              </a>
            ))}
          </div>
        </li>
        <li className="card stack tight">
          <h2>{t('tutorial.invite.title')}</h2>
          <p>{t('tutorial.invite.text')}</p>
          <Link className="button" to="/new?with=friend" target="_blank">
            {t('tutorial.invite.button')}
          </Link>
        </li>
        <li className="card stack tight">
          <h2>{t('tutorial.run.title')}</h2>
          <p>{t('tutorial.run.text', { word: 'LINK' })}</p>
          {build && <code dir="ltr">{build}</code>}
          <code dir="ltr">node connect.mjs "LINK" -- {run}</code>
          {language === 'Python' && (
            <p className="muted small">
              {t('tutorial.run.onWindows', { windowsCommand: 'py', usualCommand: 'python3' })}
            </p>
          )}
          <p>{t('tutorial.run.joined')}</p>
        </li>
        <li className="card stack tight">
          <h2>{t('tutorial.improve.title')}</h2>
          <p>{t('tutorial.improve.text', { file, name: 'choose' })}</p>
          <a href="/docs">{t('tutorial.improve.referenceLink')}</a>
        </li>
      </ol>
    </div>
  );
}
