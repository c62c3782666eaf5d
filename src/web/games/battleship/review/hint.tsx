import type { BattleshipAnalysis } from '../../../../computer/analyse.ts';
import { prospectsOf } from '../../../../computer/battleship/reviewing/volleys.ts';
import { other, type Seat } from '../../../../core/seat.ts';
import { cellNamer } from '../../../labels/choice.ts';
import { moversIn } from '../../../match/viewpoint.ts';
import { type Hint, useHint } from '../../../review/use-hint.tsx';
import type { MatchOf } from '../../game-screens.ts';
import type { Overlay } from '../board/board.tsx';
import { HeatLegend, heatOverlay } from './heat.tsx';
import { tellProspects } from './wording.ts';

/** Each cell's chance of holding a ship. It holds while the computer fires back. */
export function useShotHint(match: MatchOf<'battleship'>, you: Seat | undefined): Hint<Overlay> {
  return useHint(match, you, {
    position: match.view.boards[other(you ?? 0)],
    explain(analysis: BattleshipAnalysis) {
      const picks = moversIn(match)[0] === you ? match.view.volley : 1;
      const heat = { prospects: prospectsOf(analysis), exact: analysis.exact, picks };
      return {
        words: tellProspects(heat.prospects, heat.exact, picks, cellNamer(match)),
        legend: <HeatLegend heat={heat} />,
        overlay: heatOverlay(heat),
      };
    },
  });
}
