import { Lightbulb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BattleshipAnalysis, KaylesAnalysis } from '../../computer/analyse.ts';
import { other, type Seat } from '../../core/seat.ts';
import { isSolo } from '../../games/catalog.ts';
import type { MatchView } from '../../match/view.ts';
import type { Overlay } from '../board/board.tsx';
import type { PinsProps } from '../board/pins.tsx';
import { isPlacing } from '../match/narration.ts';
import { moversIn } from '../match/seating.ts';
import { prospectsOf } from './chances.ts';
import { HeatLegend, heatOverlay } from './heat.tsx';
import { useAnalysis } from './use-analysis.ts';
import { WinningLegend, winningOverlay } from './winning-pins.tsx';
import { tellProspects, tellWinningMoves } from './wording.ts';
import { Working } from './working.tsx';

export interface Hint {
  /** The button, and the hint in words. */
  readonly panel?: ReactNode;
  readonly cells?: Overlay;
  readonly pins?: PinsProps['overlay'];
}

/** Nobody may be helped against another person, or in a tournament. */
function allowsHint(match: MatchView, you: Seat): boolean {
  if (match.tournament || match.status.state !== 'playing' || isPlacing(match)) return false;
  return isSolo(match) ? you === 0 : match.players[other(you)].computer !== undefined;
}

/** Once asked for, the hint follows the game until it is turned off. */
export function useHint(match: MatchView, you: Seat | undefined): Hint {
  const [wanted, setWanted] = useState(false);
  const allowed = you !== undefined && match.you === you && allowsHint(match, you);
  // The chances hold while the computer fires back, but a row of pins is about to change.
  const asked = allowed && wanted && (match.game !== 'kayles' || moversIn(match).includes(you));
  const position = match.game === 'kayles' ? match.view.row : match.view.boards[other(you ?? 0)];
  const analysis = useAnalysis<BattleshipAnalysis | KaylesAnalysis>(
    JSON.stringify([match.id, position]),
    asked ? { turn: match } : undefined,
  );
  if (!allowed) return {};

  const { words, legend, ...overlays } = explain(match, analysis.answer);
  const panel = (
    <div className="hint" data-open={wanted}>
      <button
        type="button"
        className="button"
        aria-pressed={wanted}
        onClick={() => setWanted(!wanted)}
      >
        <Lightbulb /> Hint
      </button>
      <div className="small">
        <p role="status">{words}</p>
        {asked && !words && <Working label="Thinking" analysis={analysis} />}
      </div>
      {legend}
    </div>
  );
  return { panel, ...overlays };
}

function explain(
  match: MatchView,
  answer: BattleshipAnalysis | KaylesAnalysis | undefined,
): Hint & { readonly words?: string; readonly legend?: ReactNode } {
  if (!answer) return {};
  if ('moves' in answer) {
    const legend = answer.moves.length > 0 && <WinningLegend />;
    return { words: tellWinningMoves(answer), legend, pins: winningOverlay(answer) };
  }
  const firing = match.game === 'battleship' && moversIn(match)[0] === match.you;
  const picks = firing ? match.view.volley : 1;
  const heat = { prospects: prospectsOf(answer), exact: answer.exact, picks };
  return {
    words: tellProspects(heat.prospects, heat.exact, picks),
    legend: <HeatLegend heat={heat} />,
    cells: heatOverlay(heat),
  };
}
