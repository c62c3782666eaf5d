import './write-a-bot.css';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { ChoiceField } from '../ui/fields.tsx';
import { useTitle } from '../ui/use-title.ts';

const STARTERS = {
  Python: { file: 'bot.py', run: 'python3 bot.py' },
  JavaScript: { file: 'bot.mjs', run: 'node bot.mjs' },
  Java: { file: 'Bot.java', run: 'java Bot.java' },
  'C++': { file: 'bot.cpp', run: './bot', build: 'c++ bot.cpp -o bot' },
};

type Language = keyof typeof STARTERS;

export default function WriteABotPage(): ReactNode {
  useTitle('Write a bot');
  const [language, setLanguage] = useState<Language>('Python');
  const { file, run, build }: { file: string; run: string; build?: string } = STARTERS[language];
  return (
    <div className="stack narrow">
      <h1>Write a bot</h1>
      <p>
        A bot is a small program that plays for you. On each turn it reads the game as one line of
        text, and prints its move as another. Start from one that already works, and play against
        it.
      </p>
      <ChoiceField
        label="Your language"
        value={language}
        options={(Object.keys(STARTERS) as Language[]).map((each) => [each, each])}
        onChange={setLanguage}
      />
      <ol className="bot-steps stack">
        <li className="card stack tight">
          <h2>1. Save two files in one folder</h2>
          <p>
            The first is your bot. The second carries its moves to this server, and needs Node.js 20
            or later on your computer.
          </p>
          <div className="row">
            {[file, 'connect.mjs'].map((name) => (
              <a key={name} className="button" href={`/bots/${name}`} download>
                <Download /> {name}
              </a>
            ))}
          </div>
        </li>
        <li className="card stack tight">
          <h2>2. Invite it to a game</h2>
          <p>Start a game with a friend, and copy the invite link. Your bot will be the friend.</p>
          <Link className="button" to="/new?with=friend" target="_blank">
            Start a game in a new tab
          </Link>
        </li>
        <li className="card stack tight">
          <h2>3. Run it</h2>
          <p>Open a terminal in that folder, and type this with your link in place of LINK.</p>
          {build && <code>{build}</code>}
          <code>node connect.mjs "LINK" -- {run}</code>
          {language === 'Python' && <p className="muted small">On Windows, type py for python3.</p>}
          <p>Go back to the game: your bot has joined it.</p>
        </li>
        <li className="card stack tight">
          <h2>4. Make it cleverer</h2>
          <p>
            It moves at random. Open {file} and change the function “choose”. A good first step is
            to fire next to a hit. To enter a tournament, run the same command with your link to
            that.
          </p>
          <a href="/docs">The API reference lists all that a bot can read</a>
        </li>
      </ol>
    </div>
  );
}
