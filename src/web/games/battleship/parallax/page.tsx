import '../../../match/match.css';
import './parallax.css';
import { Dices, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import type { Refusal } from '../../../../core/result.ts';
import { SEATS, type Seat } from '../../../../core/seat.ts';
import { formatCell } from '../../../../games/battleship/cell.ts';
import type { MoveInput } from '../../../../games/catalog.ts';
import type { MatchView, PastMove } from '../../../../match/view.ts';
import { MuteSwitch } from '../../../alerts/switches.tsx';
import { cellNamer, labellingFor } from '../../../labels/choice.ts';
import { LabelsChoice } from '../../../labels/field.tsx';
import { readTypedCell } from '../../../labels/typing.ts';
import { t } from '../../../language/speaker.ts';
import { Banner } from '../../../match/banner.tsx';
import { UnsavedGame } from '../../../match/hindrance.tsx';
import { MoveList } from '../../../match/move-list.tsx';
import { headlineOf, isPlacing, nameOf, tellMove } from '../../../match/narration.ts';
import { useAlerts } from '../../../match/use-alerts.ts';
import { keyOfMove, useCommentary } from '../../../match/use-commentary.ts';
import { moversIn, type Viewpoint } from '../../../match/viewpoint.ts';
import { ReviewLink } from '../../../review/link.tsx';
import { RulesSummary } from '../../../rules/rules-summary.tsx';
import { tellFailure } from '../../../server/tell-failure.ts';
import { recordResult } from '../../../storage/record.ts';
import { Stored, useStored } from '../../../storage/stored.ts';
import { useTitle } from '../../../ui/use-title.ts';
import { Placing } from '../placing/placing.tsx';
import { LastAttack, tellAttack } from './last-attack.tsx';
import { Settings } from './settings.tsx';
import { firstPly } from './setup.ts';
import { Side } from './side.tsx';
import { draftOf, useParallax } from './use-parallax.ts';

const storedGoingBack = new Stored('parallax.going-back', false, 'tab');

const BOTH: Viewpoint = { held: SEATS, you: undefined, secret: false, shown: 0 };

function tell(match: MatchView, past: PastMove): string {
  const [result, detail] = tellAttack(match, past) ?? [];
  return result && detail
    ? t('parallaxPage.resultAndDetail', { result, detail })
    : tellMove(match, past);
}

export default function ParallaxPage(): ReactNode {
  const { setup, handle, newGame, drawStart } = useParallax();
  const { view: match, moves } = useSyncExternalStore(handle.subscribe, handle.state).seen[0]!;
  const goingBack = useStored(storedGoingBack);
  const [refused, setRefused] = useState<{ refusal: Refusal; match: MatchView }>();
  const [typed, setTyped] = useState(false);

  const from = firstPly(setup.options);
  const played = moves.slice(from, match.ply);
  const headline = headlineOf(match, BOTH);
  const drawn =
    setup.drawn === null
      ? []
      : [t('parallaxPage.drawnToStart', { name: nameOf(match, setup.drawn) })];
  const story = [
    ...drawn.map((sentence) => ({ key: String(setup.drawn), sentence })),
    ...played.map((past) => ({ key: keyOfMove(match, past), sentence: tell(match, past) })),
  ];
  const log = useCommentary('parallax', story, headline);
  useAlerts(match, moves, BOTH);
  useTitle(t('game.preset.parallax'));
  useEffect(() => recordResult(match, undefined), [match]);
  if (match.game !== 'battleship') return null;

  const [mover] = moversIn(match);
  const placer = isPlacing(match) ? mover : undefined;
  const canDraw = setup.options.drawStart && !played.some((past) => 'shots' in past);

  const refusal =
    refused?.match === match ? tellFailure(refused.refusal, cellNamer(match)) : undefined;

  async function move(seat: Seat, made: MoveInput, byKeyboard = false): Promise<boolean> {
    const result = await handle.play(seat, made);
    if (!result.ok) setRefused({ refusal: result, match });
    setTyped(result.ok && byKeyboard);
    return result.ok;
  }

  const { rules } = match;
  async function attack(by: Seat, text: string, isTyped: boolean): Promise<boolean> {
    if (!isTyped) return move(by, { fire: text });
    const cell = readTypedCell(text, rules, labellingFor(match));
    if (!cell.ok) setRefused({ refusal: cell, match });
    return cell.ok && move(by, { fire: formatCell(cell.value) }, true);
  }

  return (
    <div className="parallax">
      <div className="stack">
        <UnsavedGame id={handle.id} />
        <div className="parallax-top">
          <Banner
            headline={headline}
            mood={mover === undefined ? 'won' : 'acting'}
            lines={canDraw ? drawn : []}
            scene={`${placer} ${mover === undefined}`}
          >
            {canDraw && (
              <button type="button" className="button" onClick={drawStart}>
                <Dices /> {t('parallaxPage.drawButton')}
              </button>
            )}
            {mover === undefined && <ReviewLink id={handle.id} seat={undefined} />}
          </Banner>
          <LastAttack match={match} past={played.at(-1)} refusal={refusal} />
        </div>
        {placer === undefined ? (
          <div className="parallax-sides">
            {SEATS.map((seat) => (
              <Side
                key={`${handle.id} ${seat}`}
                match={match}
                seat={seat}
                takesKeyboard={typed}
                onAttack={attack}
              />
            ))}
          </div>
        ) : (
          <Placing
            key={`${handle.id} ${placer}`}
            rules={rules}
            labels={match.labels}
            stored={draftOf(setup, placer)}
            onReady={(place) => move(placer, { place })}
          />
        )}
      </div>
      <div className="match-side stack">
        <button
          type="button"
          className={mover === undefined ? 'button primary' : 'button'}
          onClick={() => newGame({ ...setup, drawn: null })}
        >
          <RotateCcw /> {t('parallaxPage.newGameButton')}
        </button>
        <MuteSwitch />
        {placer === undefined && <LabelsChoice match={match} />}
        {goingBack && (
          <div className="card stack tight">
            <h2 className="eyebrow">{t('parallaxPage.moves')}</h2>
            <MoveList
              match={match}
              moves={moves}
              at={match.ply}
              from={from}
              onChoose={(ply) => {
                setTyped(false);
                handle.rewind(ply);
              }}
            />
          </div>
        )}
        <Settings
          setup={setup}
          underWay={mover !== undefined && match.plies > from}
          goingBack={goingBack}
          onGoingBack={(on) => storedGoingBack.set(on)}
          onNewGame={newGame}
        />
        <details className="card">
          <summary>{t('parallaxPage.rules')}</summary>
          <RulesSummary variant={match} />
        </details>
      </div>
      {log}
    </div>
  );
}
