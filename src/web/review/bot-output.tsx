import './bot-output.css';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { tellFault } from '../../match/wording.ts';
import { findingsIn } from '../../wire/findings.ts';
import { speaker, t } from '../language/speaker.ts';
import { nameOf } from '../match/narration.ts';
import { Findings } from './findings.tsx';
import { type Finished, isPlacingMove } from './finished.ts';

/** A bot's own text, in a box that scrolls. */
export function Output({
  label,
  text,
}: {
  readonly label: string;
  readonly text: string;
}): ReactNode {
  const id = useId();
  return (
    <div className="stack tight">
      <span id={id} className="eyebrow">
        {label}
      </span>
      <textarea
        className="bot-output"
        lang="en"
        dir="ltr"
        aria-labelledby={id}
        readOnly
        value={text}
      />
    </div>
  );
}

/** What a bot wrote to standard error for a move. The box stays through its silent moves. */
export function MoveOutput({
  game,
  ply,
}: {
  readonly game: Finished;
  readonly ply: number;
}): ReactNode {
  const { stderr = {}, moves } = game;
  if (Object.keys(stderr).length === 0) return null;
  const { seat } = moves[ply - 1]!;
  // The placing of a fleet is no step of its own, so it shares the box of the seat's next move.
  const [first, second] = moves.filter((move) => move.seat === seat);
  const afterPlacing = second?.ply === ply && isPlacingMove(game.match, first!);
  const text = [afterPlacing && stderr[first!.ply], stderr[ply]].filter(Boolean).join('\n');
  return <Output label={t('review.standardError')} text={text} />;
}

export function FaultCard({ game: { match, fault } }: { readonly game: Finished }): ReactNode {
  if (!fault) return null;
  return (
    <section className="card stack tight review-fault">
      <h2>
        <TriangleAlert /> {tellFault(speaker, fault.reason, nameOf(match, fault.bot))}
      </h2>
      <Findings findings={findingsIn(fault)} />
      {/* A crash's cause is in its last line, so this is never put in a box that scrolls. */}
      {fault.stderr && (
        <figure className="stack tight">
          <figcaption className="eyebrow">{t('review.lastStandardError')}</figcaption>
          <pre className="bot-output" lang="en" dir="ltr">
            {fault.stderr}
          </pre>
        </figure>
      )}
      <Output label={t('review.unansweredLine')} text={fault.input} />
    </section>
  );
}
