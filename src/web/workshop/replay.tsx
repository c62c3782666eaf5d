import { type ReactNode, useMemo } from 'react';
import { bySeat } from '../../core/seat.ts';
import { deal } from '../../marks/deal.ts';
import type { FaultKind } from '../../match/log.ts';
import type { SavedGame } from '../../wire/league.ts';
import { Review } from '../review/match-review.tsx';
import { FaultReport } from './fault-report.tsx';
import type { PlayedGame } from './marking.ts';

interface Props {
  readonly game: PlayedGame;
  readonly back?: ReactNode;
  /** Of the bot that may be at fault. */
  readonly source?: string;
}

/** A game move by move, with what its bots printed. */
export function Replay({ game: { record, fault }, back, source }: Props): ReactNode {
  const game = useMemo(() => {
    const { moves, stderr, bots, score, fault: _, ...played }: SavedGame = JSON.parse(record);
    // The review keeps its answers by a match's id, and every run numbers its games from 1.
    const id = `workshop-${deal(record)}`;
    // Cells go by the names that the bot prints.
    const match = {
      ...played,
      id,
      labels: 'latin' as const,
      players: bySeat((seat) => ({ name: bots[seat] })),
    };
    const ending = { ...match.status, fault: fault?.reason as FaultKind | undefined };
    return {
      match,
      ending,
      moves,
      stderr,
      bots,
      you: score === undefined ? undefined : (0 as const),
    };
  }, [record, fault]);
  return (
    <div className="stack">
      <Review key={game.match.id} game={game} back={back} />
      {fault && <FaultReport fault={fault} source={source} />}
    </div>
  );
}
