import '../../../match/match.css';
import './parallax.css';
import { Dices, RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { unwrap } from '../../../../core/result.ts';
import { SEATS, type Seat } from '../../../../core/seat.ts';
import type { MoveInput } from '../../../../games/catalog.ts';
import { Banner } from '../../../match/banner.tsx';
import { MoveList } from '../../../match/move-list.tsx';
import { headlineOf, isPlacing, tellMove } from '../../../match/narration.ts';
import { useCommentary } from '../../../match/use-commentary.ts';
import { moversIn, type Viewpoint } from '../../../match/viewpoint.ts';
import { RulesSummary } from '../../../rules/rules-summary.tsx';
import { Stored, useStored } from '../../../storage/stored.ts';
import { Alert } from '../../../ui/notice.tsx';
import { useTitle } from '../../../ui/use-title.ts';
import { Placing } from '../placing/placing.tsx';
import { storedDraft } from '../placing/use-draft.ts';
import { firstPly, newGame, type Parallax, replay, STANDARD, withMove } from './game.ts';
import { LastAttack, tellAttack } from './last-attack.tsx';
import { Settings } from './settings.tsx';
import { Side } from './side.tsx';

// A reload keeps the game, and a new tab has one of its own.
const storedGame = new Stored('parallax', STANDARD, 'tab');
const storedGoingBack = new Stored('parallax.going-back', false, 'tab');

const BOTH: Viewpoint = { held: SEATS, you: undefined, secret: false, shown: 0 };

export default function ParallaxPage(): ReactNode {
  const game = useStored(storedGame);
  const goingBack = useStored(storedGoingBack);
  const [match, moves] = useMemo(() => {
    const local = unwrap(replay(game));
    return [local.view('spectator'), local.moves('spectator')] as const;
  }, [game]);
  const [refusal, setRefusal] = useState<string>();
  const [typed, setTyped] = useState(false);
  const [round, setRound] = useState(0);

  const from = firstPly(game.options);
  const played = moves.slice(from, match.ply);
  const headline = headlineOf(match, BOTH);
  const drawn =
    game.drawn === null ? [] : [`${match.players[game.drawn].name} was drawn to start.`];
  const story = played.map((past) => tellAttack(match, past)?.join('. ') ?? tellMove(match, past));
  const log = useCommentary('parallax', [...drawn, ...story], headline);
  useTitle('Parallax');
  if (match.game !== 'battleship') return null;

  const [mover] = moversIn(match);
  const placer = isPlacing(match) ? mover : undefined;
  const draftName = (seat: Seat): string => `parallax.${game.options.size}.${seat}`;
  const canDraw = game.options.drawStart && !played.some((past) => 'shots' in past);

  function show(next: Parallax): void {
    storedGame.set(next);
    setRefusal(undefined);
    setTyped(false);
  }

  function begin(next: Parallax): void {
    for (const seat of SEATS) storedDraft(draftName(seat)).set(undefined);
    setRound(round + 1);
    show(next);
  }

  function move(seat: Seat, made: MoveInput, byKeyboard = false): boolean {
    const next = withMove(game, seat, made);
    if (next.ok) show(next.value);
    else setRefusal(next.detail);
    setTyped(next.ok && byKeyboard);
    return next.ok;
  }

  function drawStart(): void {
    const seat = Math.random() < 0.5 ? 0 : 1;
    show({ ...game, drawn: seat, moves: game.moves.slice(0, game.played) });
  }

  return (
    <div className="parallax">
      <div className="stack">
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
          </Banner>
          <LastAttack match={match} past={played.at(-1)} />
        </div>
        {placer === undefined ? (
          <div className="sides">
            {SEATS.map((seat) => (
              <Side
                key={`${round} ${seat}`}
                match={match}
                seat={seat}
                refusal={seat === mover ? refusal : undefined}
                takesKeyboard={typed}
                onAttack={(by, fire, byKeyboard) => move(by, { fire }, byKeyboard)}
              />
            ))}
          </div>
        ) : (
          <>
            <Alert>{refusal}</Alert>
            <Placing
              key={`${round} ${placer}`}
              rules={match.rules}
              name={draftName(placer)}
              onReady={(place) => move(placer, { place })}
            />
          </>
        )}
      </div>
      <div className="match-side stack">
        <button
          type="button"
          className={mover === undefined ? 'button primary' : 'button'}
          onClick={() => begin(unwrap(newGame(game)))}
        >
          <RotateCcw /> New game
        </button>
        {goingBack && (
          <div className="card stack tight">
            <h2 className="eyebrow">Moves</h2>
            <MoveList
              match={match}
              moves={moves}
              at={match.ply}
              from={from}
              onChoose={(ply) => show({ ...game, played: ply - from })}
            />
          </div>
        )}
        <Settings
          game={game}
          goingBack={goingBack}
          onGoingBack={(on) => storedGoingBack.set(on)}
          onNewGame={begin}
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
