import './winning-pins.css';
import type { ReactNode } from 'react';
import type { KaylesAnalysis } from '../../../../computer/analyse.ts';
import type { PinsProps } from '../pins.tsx';

/** A diamond over each pin that wins alone, and a bar between two that win together. */
export function winningOverlay({ moves }: KaylesAnalysis): PinsProps['overlay'] {
  const winning = new Set(moves.map(String));
  return (pin) => {
    const alone = winning.has(`${pin}`);
    const [left, right] = [winning.has(`${pin - 1},${pin}`), winning.has(`${pin},${pin + 1}`)];
    const ways = [alone && 'alone', left && `with pin ${pin - 1}`, right && `with pin ${pin + 1}`];
    if (!ways.some(Boolean)) return undefined;
    return {
      words: `wins ${ways.filter(Boolean).join(' or ')}`,
      content: (
        <span className="wins">
          {left && <span className="wins-together" data-side="left" />}
          {alone && <span className="wins-alone" />}
          {right && <span className="wins-together" data-side="right" />}
        </span>
      ),
    };
  };
}

export function WinningLegend({ children }: { readonly children?: ReactNode }): ReactNode {
  return (
    <ul className="key plain-list muted small" aria-label="Legend of the pins">
      {children}
      <li>
        <span className="wins-alone" /> Wins alone
      </li>
      <li>
        <span className="wins-together" /> Win together
      </li>
    </ul>
  );
}
