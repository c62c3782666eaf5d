import { type ReactNode, useEffect, useRef } from 'react';
import { Bunting } from '../ui/bunting.tsx';

interface Props {
  readonly headline: string;
  readonly mood: 'waiting' | 'acting' | 'won';
  /** The latest news, oldest first. */
  readonly lines: readonly string[];
  /** Changes whenever the scene below is replaced. */
  readonly scene: string;
  /** The banner comes into view whenever this changes, as it does when play begins or ends. */
  readonly stage?: string | undefined;
  /** A small button beside the headline. */
  readonly corner?: ReactNode;
  readonly children?: ReactNode;
}

/** The state of play above the board. It takes the focus when whatever held it has gone. */
export function Banner({
  headline,
  mood,
  lines,
  scene,
  stage,
  corner,
  children,
}: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(scene);
  useEffect(() => {
    if (shown.current === scene) return;
    shown.current = scene;
    if (document.activeElement === document.body) heading.current?.focus();
  }, [scene]);
  const staged = useRef(stage);
  useEffect(() => {
    if (stage && stage !== staged.current)
      heading.current?.closest('.banner')?.scrollIntoView({ block: 'nearest' });
    staged.current = stage;
  }, [stage]);
  return (
    <div className="banner" data-mood={mood} data-plain={!children}>
      <div>
        <h1 ref={heading} tabIndex={-1}>
          {headline}
        </h1>
        <div className="banner-news">
          {[...new Set(lines)].map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </div>
      {corner}
      {mood === 'won' && <Bunting />}
      {children && <div className="row">{children}</div>}
    </div>
  );
}
