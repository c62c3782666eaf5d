import type { ReactNode } from 'react';
import { t } from '../language/speaker.ts';
import { Paged } from './paged.tsx';

export function NameList({ names }: { readonly names: readonly string[] }): ReactNode {
  return (
    <Paged noun="names" items={[...names.entries()]}>
      {(page) => (
        <ol className="name-list plain-list" aria-label={t('event.namesLabel')}>
          {page.map(([place, name]) => (
            <li key={place}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ol>
      )}
    </Paged>
  );
}
