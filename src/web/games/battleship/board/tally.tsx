import type { ReactNode } from 'react';
import type { ShipKind } from '../../../../games/battleship/rules.ts';
import type { ShotView } from '../../../../games/battleship/view.ts';
import { nameShip } from '../../../../games/battleship/wording.ts';
import { speaker, t } from '../../../language/speaker.ts';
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
    const state = sistersBefore < sinkings.length ? 'sunk' : 'afloat';
    const words = t(`board.shipState.${state}`, { ship: nameShip(speaker, ship.name) });
    return { ...ship, slot, state, words } as const;
  });
  return (
    <ul className="tally plain-list" aria-label={label}>
      {ships.map(({ name, size, slot, state, words }) => (
        <li key={slot} data-struck={state === 'sunk' && !won} title={words}>
          <ShipIcon name={name} size={size} look={won ? 'gold' : state} />
          <span className="visually-hidden">{words}</span>
        </li>
      ))}
    </ul>
  );
}
