import { type ReactNode, Suspense, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { unwrap } from '../../../core/result.ts';
import type { MoveInput } from '../../../games/catalog.ts';
import { basePresetOf } from '../../../games/wording.ts';
import { LocalMatch } from '../../../match/local-match.ts';
import type { SavedGame } from '../../../wire/league.ts';
import { screensOf } from '../../games/screens.ts';
import { Loading } from '../../ui/loading.tsx';

const GAME_MS = 9000;
const SLOWEST_MOVE_MS = 900;
const SPECTATOR = { held: [], you: undefined, secret: false, shown: 0 };

interface Props {
  readonly game: SavedGame;
  readonly paused: boolean;
  /** It shows the end at once. */
  readonly skipped: boolean;
  onEnd(): void;
}

/** Plays a finished game to a room, as a spectator would have seen it. */
export function Replay({ game, paused, skipped, onEnd }: Props): ReactNode {
  const match = useMemo(() => playedAgain(game), [game]);
  const [reached, setPly] = useState(0);
  const last = game.moves.length;
  const ply = skipped ? last : reached;
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    if (ply === last) return void end();
    if (paused) return undefined;
    const timer = setTimeout(setPly, Math.min(SLOWEST_MOVE_MS, GAME_MS / last), ply + 1);
    return () => clearTimeout(timer);
  }, [ply, last, paused]);
  const { PlayArea } = screensOf(game);
  return (
    <Suspense fallback={<Loading />}>
      <PlayArea
        match={match.view('spectator', ply)}
        moves={match.moves('spectator').slice(0, ply)}
        viewpoint={SPECTATOR}
        actor={undefined}
        refusal={undefined}
        onRefuse={() => {}}
        onMove={async () => false}
      />
    </Suspense>
  );
}

function playedAgain(game: SavedGame): LocalMatch {
  const { id, rules, first, bots, moves } = game;
  const preset = basePresetOf(game);
  const match = new LocalMatch({ id, preset, rules, first, names: bots, seed: 0 });
  for (const { seat, move } of moves) unwrap(match.play(seat, move as MoveInput));
  return match;
}
