import './new-match.css';
import { Link2 } from 'lucide-react';
import { type ReactNode, type SubmitEvent, Suspense, useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import { tellDuration } from '../../core/durations.ts';
import { isWhole } from '../../core/settings.ts';
import { MAX_NAME_LENGTH } from '../../core/words.ts';
import { hasSecrets, isSolo, type Variant } from '../../games/catalog.ts';
import { titleOf } from '../../games/wording.ts';
import { LEVELS, type Level } from '../../match/log.ts';
import { MAX_SECONDS_PER_MOVE } from '../../wire/limits.ts';
import type { NewMatch } from '../../wire/match-requests.ts';
import { screensOf } from '../games/screens.ts';
import { speaker } from '../language/speaker.ts';
import { tellRulesRefusal } from '../rules/advice.ts';
import { formatChoice, parseChoice, type RulesChoice } from '../rules/choice.ts';
import { RulesForm, useVariant } from '../rules/rules-form.tsx';
import { RulesSummary } from '../rules/rules-summary.tsx';
import { playerName } from '../storage/seats.ts';
import { Stored, useStored } from '../storage/stored.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { ChoiceField, type Options, SelectField, TextField } from '../ui/fields.tsx';
import { Alert } from '../ui/notice.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { useTitle } from '../ui/use-title.ts';
import { DEFAULT_NAME, lastLevel, ownPlayer, soloMatch, useStart } from './use-start.ts';

type Opponent = 'computer' | 'friend' | 'screen';

const OPPONENTS: Options<Opponent> = [
  ['computer', 'Computer'],
  ['friend', 'Friend'],
  ['screen', 'One screen'],
];

const OPPONENT_HINTS: Record<Opponent, readonly [twoPlayers: string, solo: string]> = {
  computer: ['You can take back moves.', 'The computer hides the fleet.'],
  friend: ['You get a link and a QR code to send.', 'Your friend hides the fleet, by link.'],
  screen: ['Two people take turns on this device.', 'The fleet is hidden on this device.'],
};

const LEVEL_NAMES: Record<Level, string> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
};

const FAIR_PLAY =
  'The computer never sees your ships, and Expert learns from your earlier games when you ask for a rematch.';

const HOUR = 3600;
const DAY = 24 * HOUR;
const CLOCKS = [10, 20, 30, 60, 300, HOUR, DAY, 3 * DAY, 7 * DAY];

/** A link may bring a clock of its own. */
function clockOptions(chosen: number | null): Options<number | null> {
  const clocks = [...new Set([...CLOCKS, ...(chosen ? [chosen] : [])])].sort((a, b) => a - b);
  return [
    [null, 'No clock'],
    ...clocks.map((seconds) => [seconds, `${tellDuration(speaker, seconds)} a move`] as const),
  ];
}

function clockIn(query: URLSearchParams): number | null {
  const seconds = Number(query.get('clock'));
  return isWhole(seconds, 1, MAX_SECONDS_PER_MOVE) ? seconds : null;
}

/** The one field that is in neither the address nor this device's storage. */
const opponentName = new Stored('opponent-name', '', 'tab');

const STARTERS: Options<NewMatch['first']> = [
  ['random', 'Drawn by lot'],
  [0, 'You'],
  [1, 'Your opponent'],
];

export default function NewMatchPage(): ReactNode {
  const { key, search } = useLocation();
  return <NewMatchForm key={key} query={new URLSearchParams(search)} />;
}

function NewMatchForm({ query }: { readonly query: URLSearchParams }): ReactNode {
  useTitle('New game');
  const [linked] = useState(() => parseChoice(query));
  const [choice, setChoice] = useState<RulesChoice>(
    linked.ok ? linked.value : { preset: 'classic', rules: {} },
  );
  const [opponent, setOpponent] = useState(
    OPPONENTS.find(([each]) => each === query.get('with'))?.[0] ?? 'computer',
  );
  const secondName = useStored(opponentName);
  const [secondsPerMove, setSecondsPerMove] = useState(clockIn(query));
  const [first, setFirst] = useState<NewMatch['first']>(
    STARTERS.find(([each]) => String(each) === query.get('first'))?.[0] ?? 'random',
  );
  const [name, level] = [useStored(playerName), useStored(lastLevel)];
  const variant = useVariant(choice);
  const solo = variant.ok && isSolo(variant.value);
  const shared = opponent === 'screen' && !solo;
  // A server's clock would run on while the screen is passed behind the curtain.
  const onDevice = shared && secondsPerMove !== null && variant.ok && hasSecrets(variant.value);
  const { start, starting, failure } = useStart();

  // The address follows the form, so that a reload or a bookmark keeps it. A browser limits how
  // often the address may change, and a half-typed setting leaves it as it was.
  const path = `/new?${formatChoice(choice)}${secondsPerMove ? `&clock=${secondsPerMove}` : ''}`;
  const address = `${path}&with=${opponent}${first === 'random' ? '' : `&first=${first}`}`;
  const sound = variant.ok || variant.code !== 'invalid-setting';
  useEffect(() => {
    const timer = setTimeout(() => {
      if (sound && location.pathname === '/new') history.replaceState(history.state, '', address);
    }, 300);
    return () => clearTimeout(timer);
  }, [sound, address]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const pair: NewMatch['players'] = [
      { name: name.trim() || 'Player 1' },
      { name: secondName.trim() || 'Player 2' },
    ];
    const players: Record<Opponent, NewMatch['players']> = {
      computer: [ownPlayer(), { computer: level }],
      friend: [ownPlayer(), { invite: true }],
      screen: solo ? soloMatch(choice.preset).players : pair,
    };
    if (variant.ok) {
      start(
        {
          ...choice,
          players: players[opponent],
          first,
          secondsPerMove,
          rewind: opponent !== 'friend',
        },
        { onDevice },
      );
    }
  }

  return (
    <div className="new-match">
      <h1>New game</h1>
      <form className="card stack" noValidate onSubmit={submit}>
        {!linked.ok && (
          <Alert>
            The rules in this link cannot be used. {tellRulesRefusal(linked, query.get('preset'))}
          </Alert>
        )}
        <RulesForm choice={choice} variant={variant} onChange={setChoice} />
        <div className="fields">
          <ChoiceField
            label="Opponent"
            value={opponent}
            options={OPPONENTS}
            hint={OPPONENT_HINTS[opponent][solo ? 1 : 0]}
            onChange={setOpponent}
          />
          {opponent === 'computer' && (
            <ChoiceField
              label="Level"
              value={level}
              options={LEVELS.map((each) => [each, LEVEL_NAMES[each]])}
              hint={variant.ok && hasSecrets(variant.value) && !solo ? FAIR_PLAY : undefined}
              onChange={(chosen) => lastLevel.set(chosen)}
            />
          )}
        </div>
        <div className="fields">
          <TextField
            label="Your name"
            placeholder={shared ? 'Player 1' : DEFAULT_NAME}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={(typed) => playerName.set(typed)}
          />
          {shared && (
            <TextField
              label="Opponent’s name"
              placeholder="Player 2"
              maxLength={MAX_NAME_LENGTH}
              value={secondName}
              onChange={(typed) => opponentName.set(typed)}
            />
          )}
        </div>
        <div className="fields short">
          <SelectField
            label="Clock"
            value={secondsPerMove}
            options={clockOptions(secondsPerMove)}
            onChange={setSecondsPerMove}
          />
          {!solo && (
            <SelectField label="Who starts" value={first} options={STARTERS} onChange={setFirst} />
          )}
        </div>
        <Alert reveal>{failure}</Alert>
        <div className="start-bar">
          <button
            type="submit"
            className="button primary large"
            aria-disabled={starting || !variant.ok}
          >
            Start the game
          </button>
        </div>
      </form>
      {variant.ok && (
        <div className="card stack">
          <h2>{titleOf(speaker, variant.value)}</h2>
          <RulesPreview variant={variant.value} />
          <RulesSummary variant={variant.value} secondsPerMove={secondsPerMove} />
          <DialogButton
            label={
              <>
                <Link2 /> Share these rules
              </>
            }
            title="Share these rules"
          >
            <ShareLink label="Link to these rules" path={path} />
          </DialogButton>
        </div>
      )}
    </div>
  );
}

function RulesPreview({ variant }: { readonly variant: Variant }): ReactNode {
  const { Preview } = screensOf(variant);
  return (
    <Suspense>
      <Preview rules={variant.rules} />
    </Suspense>
  );
}
