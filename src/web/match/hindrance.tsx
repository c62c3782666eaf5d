import type { ReactNode } from 'react';
import type { MatchHandle, MatchState } from '../../client/match-handle.ts';
import { isLocalId } from '../../client/saved-match.ts';
import { savedGame } from '../device/saved-games.ts';
import { t } from '../language/speaker.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { useSeatsUnsaved } from '../storage/seats.ts';
import { useIsUnsaved } from '../storage/stored.ts';
import { Alert } from '../ui/notice.tsx';

interface Props {
  readonly handle: MatchHandle;
  readonly problem: MatchState['problem'];
}

/** Why a game that is on the screen cannot go on, or will not outlast the page. */
export function Hindrance({ handle, problem }: Props): ReactNode {
  const onDevice = isLocalId(handle.id);
  if (problem) {
    return (
      <div className="stack tight">
        <Alert reveal>{tellFailure(problem)}</Alert>
        <button type="button" className="button" onClick={() => handle.retry()}>
          {t('shell.tryAgain')}
        </button>
      </div>
    );
  }
  return onDevice && <UnsavedGame id={handle.id} />;
}

export function UnsavedGame({ id }: { readonly id: string }): ReactNode {
  const isUnlisted = useSeatsUnsaved();
  const isUnsaved = useIsUnsaved(savedGame(id));
  return <Alert>{(isUnsaved || isUnlisted) && t('match.notBeingSaved')}</Alert>;
}
