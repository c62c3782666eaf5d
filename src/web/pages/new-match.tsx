import './new-match.css';
import { Link2 } from 'lucide-react';
import { type ReactNode, type SubmitEvent, Suspense, useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import { inWholeUnits } from '../../core/durations.ts';
import { isWhole } from '../../core/settings.ts';
import { MAX_NAME_LENGTH } from '../../core/words.ts';
import { hasCells } from '../../games/battleship/cell.ts';
import { hasSecrets, isSolo, presets, type Variant } from '../../games/catalog.ts';
import { titleOf } from '../../games/wording.ts';
import { DEFAULT_NAMES } from '../../match/default-names.ts';
import { LEVELS } from '../../match/log.ts';
import { labelsNamed } from '../../messages/labels.ts';
import { MAX_SECONDS_PER_MOVE } from '../../wire/limits.ts';
import type { NewMatch } from '../../wire/match-requests.ts';
import { screensOf } from '../games/screens.ts';
import { FixLabelsField } from '../labels/field.tsx';
import { speaker, t } from '../language/speaker.ts';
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
import { lastLevel, ownPlayer, soloMatch, useStart } from './use-start.ts';

const OPPONENTS = ['computer', 'friend', 'screen'] as const;
type Opponent = (typeof OPPONENTS)[number];

const HOUR = 3600;
const DAY = 24 * HOUR;
const CLOCKS = [10, 20, 30, 60, 300, HOUR, DAY, 3 * DAY, 7 * DAY];

/** A link may bring a clock of its own. */
function clockOptions(chosen: number | null): Options<number | null> {
  const clocks = [...new Set([...CLOCKS, ...(chosen ? [chosen] : [])])].sort((a, b) => a - b);
  return [
    [null, t('start.noClock')],
    ...clocks.map((seconds) => [seconds, t('start.clockOption', inWholeUnits(seconds))] as const),
  ];
}

function clockIn(query: URLSearchParams): number | null {
  const seconds = Number(query.get('clock'));
  return isWhole(seconds, 1, MAX_SECONDS_PER_MOVE) ? seconds : null;
}

/** The one field that is in neither the address nor this device's storage. */
const opponentName = new Stored('opponent-name', '', 'tab');

const STARTERS = ['random', 0, 1] as const;

export default function NewMatchPage(): ReactNode {
  const { key, search } = useLocation();
  return <NewMatchForm key={key} query={new URLSearchParams(search)} />;
}

function NewMatchForm({ query }: { readonly query: URLSearchParams }): ReactNode {
  useTitle(t('shell.newGame'));
  const [linked] = useState(() => parseChoice(query));
  const [choice, setChoice] = useState<RulesChoice>(
    linked.ok ? linked.value : { preset: 'classic', rules: {} },
  );
  const [opponent, setOpponent] = useState(
    OPPONENTS.find((each) => each === query.get('with')) ?? 'computer',
  );
  const secondName = useStored(opponentName);
  const [secondsPerMove, setSecondsPerMove] = useState(clockIn(query));
  const [first, setFirst] = useState<NewMatch['first']>(
    STARTERS.find((each) => String(each) === query.get('first')) ?? 'random',
  );
  const [name, level] = [useStored(playerName), useStored(lastLevel)];
  const variant = useVariant(choice);
  const [chosenLabels, setLabels] = useState(labelsNamed(query.get('labels')) ?? null);
  // The field stays while a setting is half typed, so it goes by the preset.
  const { rules } = presets[choice.preset];
  const labels = hasCells(rules) ? chosenLabels : null;
  const solo = variant.ok && isSolo(variant.value);
  const shared = opponent === 'screen' && !solo;
  // A server's clock would run on while the screen is passed behind the curtain.
  const onDevice = shared && secondsPerMove !== null && variant.ok && hasSecrets(variant.value);
  const { start, starting, failure } = useStart();

  // The address follows the form, so that a reload or a bookmark keeps it. A browser limits how
  // often the address may change, and a half-typed setting leaves it as it was.
  const path = `/new?${formatChoice(choice)}${secondsPerMove ? `&clock=${secondsPerMove}` : ''}${labels ? `&labels=${labels}` : ''}`;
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
      { name: name.trim() || DEFAULT_NAMES.firstPlayer },
      { name: secondName.trim() || DEFAULT_NAMES.secondPlayer },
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
          labels,
          rewind: opponent !== 'friend',
        },
        { onDevice },
      );
    }
  }

  return (
    <div className="new-match">
      <h1>{t('shell.newGame')}</h1>
      <form className="card stack" noValidate onSubmit={submit}>
        {!linked.ok && (
          <Alert>
            {t('start.badLink')} {tellRulesRefusal(linked, query.get('preset'))}
          </Alert>
        )}
        <RulesForm choice={choice} variant={variant} onChange={setChoice} />
        <div className="fields">
          <ChoiceField
            label={t('start.opponentLabel')}
            value={opponent}
            options={OPPONENTS.map((each) => [each, t(`home.opponent.${each}`)])}
            hint={t(solo ? `start.soloHint.${opponent}` : `start.opponentHint.${opponent}`)}
            onChange={setOpponent}
          />
          {opponent === 'computer' && (
            <ChoiceField
              label={t('start.levelLabel')}
              value={level}
              options={LEVELS.map((each) => [each, t(`shell.level.${each}`)])}
              hint={
                variant.ok && hasSecrets(variant.value) && !solo ? t('start.fairPlay') : undefined
              }
              onChange={(chosen) => lastLevel.set(chosen)}
            />
          )}
        </div>
        <div className="fields">
          <TextField
            label={t('shell.yourNameLabel')}
            placeholder={t(shared ? 'shell.defaultName.firstPlayer' : 'shell.defaultName.captain')}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={(typed) => playerName.set(typed)}
          />
          {shared && (
            <TextField
              label={t('start.opponentNameLabel')}
              placeholder={t('shell.defaultName.secondPlayer')}
              maxLength={MAX_NAME_LENGTH}
              value={secondName}
              onChange={(typed) => opponentName.set(typed)}
            />
          )}
        </div>
        <div className="fields short">
          <SelectField
            label={t('start.clockLabel')}
            value={secondsPerMove}
            options={clockOptions(secondsPerMove)}
            onChange={setSecondsPerMove}
          />
          {!solo && (
            <SelectField
              label={t('start.starterLabel')}
              value={first}
              options={STARTERS.map((each) => [each, t(`start.starter.${each}`)])}
              onChange={setFirst}
            />
          )}
        </div>
        <FixLabelsField rules={rules} value={labels} onChange={setLabels} />
        <Alert reveal>{failure}</Alert>
        <div className="start-bar">
          <button
            type="submit"
            className="button primary large"
            aria-disabled={starting || !variant.ok}
          >
            {t('start.startButton')}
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
                <Link2 /> {t('start.shareRules')}
              </>
            }
            title={t('start.shareRules')}
          >
            <ShareLink label={t('start.rulesLinkLabel')} path={path} />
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
