import { Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { number, t } from '../language/speaker.ts';
import type { Steps } from './steps.tsx';

/** In steps a second. */
const SPEEDS = [0.5, 1, 2, 4, 8];

/** Goes through the steps by itself, and stops at the last. */
export function Autoplay({ noun, count, at, onChoose }: Steps): ReactNode {
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(2);
  const advance = useEffectEvent(() => {
    if (at + 1 < count) onChoose(at + 1);
    if (at + 2 >= count) setPlaying(false);
  });
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(advance, 1000 / speed);
    return () => clearInterval(timer);
  }, [playing, speed]);

  function toggle(): void {
    if (!playing) onChoose(at + 1 < count ? at : 0);
    setPlaying(!playing);
  }
  return (
    <div className="autoplay">
      <button type="button" className="button" onClick={toggle}>
        {playing ? <Pause /> : <Play />}{' '}
        {playing ? t('review.pauseButton') : t('review.autoplayButton')}
      </button>
      <select
        className="input"
        aria-label={t('review.speedLabel')}
        title={t(`review.${noun}.speedUnit`)}
        value={speed}
        onChange={({ target }) => setSpeed(Number(target.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {number(each)}×
          </option>
        ))}
      </select>
    </div>
  );
}
