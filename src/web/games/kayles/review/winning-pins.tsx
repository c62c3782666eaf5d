import './winning-pins.css';
import type { ReactNode } from 'react';
import type { KaylesAnalysis } from '../../../../computer/analyse.ts';
import { t } from '../../../language/speaker.ts';
import type { PinsProps } from '../pins.tsx';

/** A diamond over each pin that wins alone, and a bar between two that win together. */
export function winningOverlay({ moves }: Pick<KaylesAnalysis, 'moves'>): PinsProps['overlay'] {
  const winning = new Set(moves.map(String));
  return (pin) => {
    const alone = winning.has(`${pin}`);
    const [left, right] = [winning.has(`${pin - 1},${pin}`), winning.has(`${pin},${pin + 1}`)];
    const partners = [...(left ? [pin - 1] : []), ...(right ? [pin + 1] : [])];
    if (!alone && partners.length === 0) return undefined;
    return {
      words: tellWaysToWin(alone, partners),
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

function tellWaysToWin(alone: boolean, [pin, otherPin]: readonly number[]): string {
  if (pin === undefined) return t('kayles.pinRemark.alone');
  if (otherPin === undefined)
    return t(alone ? 'kayles.pinRemark.aloneOrWith' : 'kayles.pinRemark.with', { pin });
  return t(alone ? 'kayles.pinRemark.aloneOrWithEither' : 'kayles.pinRemark.withEither', {
    pin,
    otherPin,
  });
}

export function WinningLegend({ children }: { readonly children?: ReactNode }): ReactNode {
  return (
    <ul className="key plain-list muted small" aria-label={t('kayles.legend.label')}>
      {children}
      <li>
        <span className="wins-alone" /> {t('kayles.legend.winsAlone')}
      </li>
      <li>
        <span className="wins-together" /> {t('kayles.legend.winTogether')}
      </li>
    </ul>
  );
}
