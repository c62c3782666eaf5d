import type { ReactNode } from 'react';
import type { ShipKind } from '../../../../games/battleship/rules.ts';
import type { ShotView } from '../../../../games/battleship/view.ts';
import { ShipIcon } from './hull.tsx';

interface Props {
  readonly label: string;
  readonly fleet: readonly ShipKind[];
  readonly shots: readonly ShotView[];
  readonly won?: boolean;
}

/** A fleet, with the ships that have sunk struck out. */
export function Tally({ label, fleet, shots, won = false }: Props): ReactNode {
  const ships = fleet.map((ship, slot) => {
    const sistersBefore = fleet.slice(0, slot).filter(({ name }) => name === ship.name).length;
    const sinkings = shots.filter((shot) => shot.result === 'sunk' && shot.ship === ship.name);
    return { ...ship, slot, state: sistersBefore < sinkings.length ? 'sunk' : 'afloat' };
  });
  return (
    <ul className="tally plain-list" aria-label={label}>
      {ships.map(({ name, size, slot, state }) => (
        <li key={slot} data-struck={state === 'sunk' && !won} title={`${name}, ${state}`}>
          <ShipIcon name={name} size={size} look={won ? 'gold' : state} />
          <span className="visually-hidden">{`${name}, ${state}`}</span>
        </li>
      ))}
    </ul>
  );
}
