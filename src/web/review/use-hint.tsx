import './hint.css';
import { Lightbulb } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { other, type Seat } from '../../core/seat.ts';
import { isSolo } from '../../games/catalog.ts';
import type { MatchView } from '../../match/view.ts';
import { t } from '../language/speaker.ts';
import { isPlacing } from '../match/narration.ts';
import { noteHelp } from '../storage/help.ts';
import { useSignedIn } from '../storage/signed-in.ts';
import { Stored, useStored } from '../storage/stored.ts';
import { useAnalysis } from './use-analysis.ts';
import type { Answer } from './worker.ts';
import { Working } from './working.tsx';

export interface Hint<Overlay> {
  /** The button, and the hint in words. */
  readonly panel?: ReactNode;
  /** Laid over the position. */
  readonly overlay?: Overlay | undefined;
}

interface Advice<Analysed, Overlay> {
  /** All that the analysis depends on, or `undefined` while none is worth making. */
  readonly position: unknown;
  explain(analysis: Analysed): { words: string; legend: ReactNode; overlay: Overlay };
}

/** Nobody may be helped against another person, or in a tournament. */
function allowsHint(match: MatchView, you: Seat): boolean {
  if (match.tournament || match.status.state !== 'playing' || isPlacing(match)) return false;
  return isSolo(match) ? you === 0 : match.players[other(you)].computer !== undefined;
}

/** Once asked for, the hint follows the game until it is turned off. */
export function useHint<Analysed extends Answer, Overlay>(
  match: MatchView,
  you: Seat | undefined,
  { position, explain }: Advice<Analysed, Overlay>,
): Hint<Overlay> {
  const choice = useMemo(() => new Stored(`hint.${match.id}`, false), [match.id]);
  const wanted = useStored(choice);
  const inClassWithout = useSignedIn()?.hints === false;
  const allowed =
    !inClassWithout && you !== undefined && match.you === you && allowsHint(match, you);
  const asked = allowed && wanted && position !== undefined;
  const analysis = useAnalysis<Analysed>(
    JSON.stringify([match.id, position]),
    asked ? { turn: match } : undefined,
  );
  useEffect(() => {
    if (asked) noteHelp(match.id, 'aided');
  }, [asked, match.id]);
  if (!allowed) return {};

  const advice = analysis.answer && explain(analysis.answer);
  const panel = (
    <div className="hint" data-open={wanted}>
      <button
        type="button"
        className="button"
        aria-pressed={wanted}
        onClick={() => choice.set(wanted ? undefined : true)}
      >
        <Lightbulb /> {t('review.hintButton')}
      </button>
      <div className="small">
        <p role="status">{advice?.words}</p>
        {asked && !advice && <Working label={t('review.thinking')} analysis={analysis} />}
      </div>
      {advice?.legend}
    </div>
  );
  return { panel, overlay: advice?.overlay };
}
