import { useEffect, useState } from 'react';
import { randomToken } from '../../client/random-token.ts';
import type { GameName } from '../../games/catalog.ts';
import type { BotLanguage } from '../../kit/source.ts';
import { useIsUnsaved, useStored } from '../storage/stored.ts';
import { starterOf } from './games.ts';
import { savedWork } from './saved.ts';
import { edited, type Version, type Work, withVersion } from './work.ts';

const writer = randomToken().slice(0, 8);

export function saveSource(
  game: GameName,
  language: BotLanguage,
  source: string,
  replaces = false,
): void {
  const saved = savedWork(game, language);
  saved.set(edited(saved.get(), { source, at: Date.now(), writer, replaces }));
}

/** An untouched starter is not kept, so that its comments follow the reader's language. */
export function saveVersion(
  game: GameName,
  language: BotLanguage,
  version: Omit<Version, 'at'>,
): void {
  const saved = savedWork(game, language);
  const work = saved.get();
  if (work) saved.set(withVersion(work, { ...version, at: Date.now() }));
}

export interface Draft {
  readonly source: string;
  readonly versions: readonly Version[];
  /** The browser refuses to store it. */
  readonly isUnsaved: boolean;
  readonly changedElsewhere: boolean;
  dismissChange(): void;
}

/** Whether the text that stands is another page's, or has just been put over another device's. */
function isNews(work: Work | null): boolean {
  return work !== null && (work.writer !== writer || work.versions[0]?.displaced === true);
}

/** Every tab shows the one saved text, so none can write over what it has not seen. */
export function useWork(game: GameName, language: BotLanguage): Draft {
  const saved = savedWork(game, language);
  const work = useStored(saved);
  const [changed, setChanged] = useState<typeof saved>();
  useEffect(() => saved.onChangeElsewhere(() => isNews(saved.get()) && setChanged(saved)), [saved]);
  return {
    source: work?.source ?? starterOf(game, language),
    versions: work?.versions ?? [],
    isUnsaved: useIsUnsaved(saved),
    changedElsewhere: changed === saved,
    dismissChange: () => setChanged(undefined),
  };
}
