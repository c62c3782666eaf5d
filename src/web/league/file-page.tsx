import type { ReactNode } from 'react';
import type { FileFront } from '../../wire/league.ts';
import { useTitle } from '../ui/use-title.ts';
import { GameList } from './game-list.tsx';

export function FilePage({ file }: { readonly file: FileFront }): ReactNode {
  useTitle(file.name);
  return (
    <div className="stack">
      <h1>
        <bdi>{file.name}</bdi>
      </h1>
      <GameList games={file.games} />
    </div>
  );
}
