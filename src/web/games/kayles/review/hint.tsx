import type { KaylesAnalysis } from '../../../../computer/analyse.ts';
import type { Seat } from '../../../../core/seat.ts';
import { moversIn } from '../../../match/viewpoint.ts';
import { type Hint, useHint } from '../../../review/use-hint.tsx';
import type { MatchOf } from '../../game-screens.ts';
import type { PinsProps } from '../pins.tsx';
import { WinningLegend, winningOverlay } from './winning-pins.tsx';
import { tellWinningMoves } from './wording.ts';

/** Every winning move. There is none to show while the other seat is about to change the row. */
export function usePinHint(
  match: MatchOf<'kayles'>,
  you: Seat | undefined,
): Hint<PinsProps['overlay']> {
  return useHint(match, you, {
    position: moversIn(match)[0] === you ? match.view.row : undefined,
    explain: (analysis: KaylesAnalysis) => ({
      words: tellWinningMoves(analysis),
      legend: analysis.moves.length > 0 && <WinningLegend />,
      overlay: winningOverlay(analysis),
    }),
  });
}
