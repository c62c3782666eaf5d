import '../../../match/match.css';
import './parallax.css';
import { Dices, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { SEATS, type Seat } from '../../../../core/seat.ts';
import type { MoveInput } from '../../../../games/catalog.ts';
import type { MatchView } from '../../../../match/view.ts';
import { MuteSwitch } from '../../../alerts/switches.tsx';
import { Banner } from '../../../match/banner.tsx';
import { UnsavedGame } from '../../../match/hindrance.tsx';
import { MoveList } from '../../../match/move-list.tsx';
import { headlineOf, isPlacing, tellMove } from '../../../match/narration.ts';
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

export default function ParallaxPage(): ReactNode {
  const { setup, handle, newGame, drawStart } = useParallax();
  const { view: match, moves } = useSyncExternalStore(handle.subscribe, handle.state).seen[0]!;
  const goingBack = useStored(storedGoingBack);
  const [refused, setRefused] = useState<{ sentence: string; match: MatchView }>();
  const [typed, setTyped] = useState(false);

  const from = firstPly(setup.options);
  const played = moves.slice(from, match.ply);
  const headline = headlineOf(match, BOTH);
  const drawn =
    setup.drawn === null ? [] : [`${match.players[setup.drawn].name} was drawn to start.`];
  const story = played.map((past) => tellAttack(match, past)?.join('. ') ?? tellMove(match, past));
  const log = useCommentary(
    'parallax',
    [
      ...drawn.map((sentence) => ({ key: String(setup.drawn), sentence })),
      ...played.map((past, index) => ({ key: keyOfMove(match, past), sentence: story[index]! })),
    ],
    headline,
  );
  useAlerts(match, moves, BOTH);
  useTitle('Parallax');
  useEffect(() => recordResult(match, undefined), [match]);
  if (match.game !== 'battleship') return null;

  const [mover] = moversIn(match);
  const placer = isPlacing(match) ? mover : undefined;
  const canDraw = setup.options.drawStart && !played.some((past) => 'shots' in past);

  const refusal = refused?.match === match ? refused.sentence : undefined;

  async function move(seat: Seat, made: MoveInput, byKeyboard = false): Promise<boolean> {
    const result = await handle.play(seat, made);
    if (!result.ok) setRefused({ sentence: tellFailure(result), match });
    setTyped(result.ok && byKeyboard);
    return result.ok;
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
                <Dices /> Draw who starts
              </button>
            )}
            {mover === undefined && <ReviewLink id={handle.id} seat={undefined} />}
          </Banner>
          <LastAttack match={match} past={played.at(-1)} refusal={refusal} />
        </div>
        {placer === undefined ? (
          <div className="sides">
            {SEATS.map((seat) => (
              <Side
                key={`${handle.id} ${seat}`}
                match={match}
                seat={seat}
                takesKeyboard={typed}
                onAttack={(by, fire, byKeyboard) => move(by, { fire }, byKeyboard)}
              />
            ))}
          </div>
        ) : (
          <Placing
            key={`${handle.id} ${placer}`}
            rules={match.rules}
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
          <RotateCcw /> New game
        </button>
        <MuteSwitch />
        {goingBack && (
          <div className="card stack tight">
            <h2 className="eyebrow">Moves</h2>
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
          <summary>Rules of Parallax</summary>
          <RulesSummary variant={match} />
        </details>
      </div>
      {log}
    </div>
  );
}
