import { useEffect, useState } from 'react';

/** How long a finished game stays up when the next one is ready. */
const LINGER_MS = 4000;

export interface Stage {
  /** The match on the screen. */
  readonly shown: string | undefined;
  show(match: string | undefined): void;
}

/** Opens each live match by itself, and keeps a finished one up so that its ending is seen. */
export function useStage(live: string | undefined): Stage {
  const [shown, show] = useState(live);
  const [opened, setOpened] = useState(live);
  useEffect(() => {
    if (!live || live === opened) return undefined;
    const open = (): void => {
      setOpened(live);
      show(live);
      scrollTo(0, 0);
    };
    const timer = setTimeout(open, shown && shown !== live ? LINGER_MS : 0);
    return () => clearTimeout(timer);
  }, [live, opened, shown]);
  // A phone is scrolled to the board, and where no game follows, the news is above it.
  const isLast = shown !== undefined && live === undefined;
  useEffect(() => {
    if (isLast) scrollTo(0, 0);
  }, [isLast]);
  return { shown, show };
}
