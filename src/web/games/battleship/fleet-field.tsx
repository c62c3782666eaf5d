import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_SIDE } from '../../../games/battleship/cell.ts';
import { MAX_SHIPS, type ShipKind, unnamedShip } from '../../../games/battleship/rules.ts';
import { nameShip } from '../../../games/battleship/wording.ts';
import { speaker, t } from '../../language/speaker.ts';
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
            dir="auto"
            aria-label={t('fleetForm.shipName', { place: slot + 1 })}
            value={nameShip(speaker, ship.name)}
            onChange={({ target }) => onChange(fleet.with(slot, { ...ship, name: target.value }))}
          />
          <input
            className="input"
            type="number"
            inputMode="numeric"
            min={1}
            max={MAX_SIDE}
            aria-label={t('fleetForm.shipLength', { place: slot + 1 })}
            value={ship.size || ''}
            onChange={({ target }) =>
              onChange(fleet.with(slot, resized(ship, Number(target.value))))
            }
          />
          <button
            type="button"
            className="button quiet icon"
            aria-label={t('fleetForm.removeShip', { place: slot + 1 })}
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
        <Plus /> {t('fleetForm.addShip')}
      </button>
    </fieldset>
  );
}
