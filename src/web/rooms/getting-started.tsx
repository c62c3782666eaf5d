import type { ReactNode } from 'react';
import { useSite } from '../server/use-site.ts';

const TRIALS: Readonly<Record<string, (base: string) => string>> = {
  'One endpoint': (base) =>
    `curl ${base}/battleship -d '{"ships":[{"x":2,"y":1,"size":3,"direction":"H"}]}'`,
  'Numeric board': (base) => `curl ${base}/create-game -d '[[0,9],[2,4],[3,5]]'`,
  Blinkayles: (base) => `curl -X POST ${base}/game`,
};

export function GettingStarted({ name }: { readonly name: string }): ReactNode {
  const base = `${useSite()?.origin ?? location.origin}/rooms/${name}`;
  return (
    <section className="card stack tight">
      <h2>Point your client here</h2>
      <dl className="room-lines">
        <dt className="eyebrow">Base URL</dt>
        <dd>
          <code>{base}</code>
        </dd>
        {Object.entries(TRIALS).map(([title, line]) => [
          <dt key={title} className="eyebrow">
            Try it: {title}
          </dt>,
          <dd key={line(base)}>
            <code>{line(base)}</code>
          </dd>,
        ])}
      </dl>
      <p className="muted small">
        Each of these lines starts a new game. Anyone who knows the room's name can watch and play
        in it.
      </p>
    </section>
  );
}
