import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_SIDE } from '../../../games/battleship/cell.ts';
import { MAX_SHIPS, type ShipKind, unnamedShip } from '../../../games/battleship/rules.ts';
import type { FieldProps } from '../../rules/setting-fields.tsx';

export default function FleetField(props: FieldProps<readonly ShipKind[]>): ReactNode {
  const { setting, value: fleet, onChange } = props;
  const ships = fleet.map((ship, slot) => ({ ship, slot }));
  /** A ship that is called by its size goes on being so. A size of 0 stands for an empty field. */
  const resized = ({ name, size }: ShipKind, to: number): ShipKind =>
    name === unnamedShip(size).name ? unnamedShip(to) : { name, size: to };
  return (
    <fieldset className="stack tight">
      <legend className="field-label">{setting.label}</legend>
      {ships.map(({ ship, slot }) => (
        <div key={slot} className="fleet-field">
          <input
            className="input"
            aria-label={`Name of ship ${slot + 1}`}
            value={ship.name}
            onChange={({ target }) => onChange(fleet.with(slot, { ...ship, name: target.value }))}
          />
          <input
            className="input"
            type="number"
            inputMode="numeric"
            min={1}
            max={MAX_SIDE}
            aria-label={`Length of ship ${slot + 1}`}
            value={ship.size || ''}
            onChange={({ target }) =>
              onChange(fleet.with(slot, resized(ship, Number(target.value))))
            }
          />
          <button
            type="button"
            className="button quiet icon"
            aria-label={`Remove ship ${slot + 1}`}
            disabled={fleet.length === 1}
            onClick={() => onChange(fleet.toSpliced(slot, 1))}
          >
            <X />
          </button>
        </div>
      ))}
      <button
        type="button"
        className="button"
        disabled={fleet.length === MAX_SHIPS}
        onClick={() => onChange([...fleet, unnamedShip(2)])}
      >
        <Plus /> Add a ship
      </button>
    </fieldset>
  );
}
