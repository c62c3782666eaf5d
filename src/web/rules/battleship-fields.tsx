import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_SIDE } from '../../games/battleship/cell.ts';
import {
  type BattleshipRules,
  MAX_SHIPS,
  MAX_SHOTS,
  type ShipKind,
  unnamedShip,
} from '../../games/battleship/rules.ts';
import { DIRECTIONS } from '../../games/battleship/ship.ts';
import { CheckField, NumberField, type Options, SelectField } from '../ui/fields.tsx';

const VOLLEYS = Array.from(
  { length: MAX_SHOTS },
  (_, index) => [index + 1, `${index + 1}`] as const,
);

const MENUS = {
  touching: [
    'Ships may touch',
    [
      ['allowed', 'Anywhere'],
      ['corners', 'Only at corners'],
      ['never', 'Never'],
    ],
  ],
  sinks: [
    'A ship sinks',
    [
      ['all-cells', 'When all its cells are hit'],
      ['first-hit', 'At the first hit'],
    ],
  ],
  shots: ['Shots a turn', [...VOLLEYS, ['per-ship-afloat', 'One for each ship afloat']]],
  again: [
    'Fire again',
    [
      ['never', 'Never'],
      ['on-hit', 'After a hit'],
    ],
  ],
  repeats: [
    'A repeated shot',
    [
      ['refused', 'Is refused'],
      ['waste-turn', 'Wastes the turn'],
    ],
  ],
  onHit: [
    'A hit tells',
    [
      ['nothing', 'Nothing more'],
      ['name', 'The ship’s name'],
    ],
  ],
  onSink: [
    'A sinking tells',
    [
      ['cells', 'The name and the place'],
      ['name', 'Only the name'],
    ],
  ],
} satisfies { [Name in keyof BattleshipRules]?: [string, Options<BattleshipRules[Name]>] };

const SETTINGS = Object.entries(MENUS) as [keyof typeof MENUS, [string, Options<unknown>]][];

/** Puts the form's own labels in a refusal that names settings as a program would. */
export function reword(detail: string): string {
  let words = detail
    .replace(
      /^fleet\[(\d+)]\.(\w+)/,
      (_, slot: string, part: string) => `Ship ${Number(slot) + 1}’s ${part}`,
    )
    .replace('openBoards', '“Open boards”');
  for (const [name, [label, options]] of SETTINGS) {
    for (const [value, option] of options) {
      words = words.replace(`${name} "${value}"`, `“${label}: ${option}”`);
    }
  }
  return words.charAt(0).toUpperCase() + words.slice(1);
}

interface Props {
  /** As typed so far, which the library may yet refuse. */
  readonly rules: BattleshipRules;
  readonly twoPlayers: boolean;
  onChange(settings: object): void;
}

export function BattleshipFields({ rules, twoPlayers, onChange }: Props): ReactNode {
  const side = { min: 2, max: MAX_SIDE };
  return (
    <div className="stack">
      <div className="fields short">
        <NumberField
          label="Rows"
          {...side}
          value={rules.rows}
          onChange={(rows) => onChange({ rows })}
        />
        <NumberField
          label="Columns"
          {...side}
          value={rules.columns}
          onChange={(columns) => onChange({ columns })}
        />
      </div>
      <FleetField fleet={rules.fleet} onChange={(fleet) => onChange({ fleet })} />
      <fieldset>
        <legend className="field-label">Ships may lie</legend>
        <div className="directions">
          {' '}
          {DIRECTIONS.map((way) => (
            <CheckField
              key={way}
              label={way}
              value={rules.directions.includes(way)}
              onChange={(allowed) =>
                onChange({
                  directions: DIRECTIONS.filter((each) =>
                    each === way ? allowed : rules.directions.includes(each),
                  ),
                })
              }
            />
          ))}
        </div>
      </fieldset>
      <div className="fields">
        {SETTINGS.map(([name, [label, options]]) => (
          <SelectField
            key={name}
            label={label}
            value={rules[name]}
            options={options}
            onChange={(value) => onChange({ [name]: value })}
          />
        ))}
      </div>
      <div>
        <CheckField
          label="Open boards: both fleets are in sight"
          value={rules.openBoards}
          onChange={(openBoards) => onChange({ openBoards })}
        />
        {!twoPlayers && (
          <CheckField
            label="Solo: only one side shoots"
            value={rules.solo}
            onChange={(solo) => onChange({ solo })}
          />
        )}
      </div>
    </div>
  );
}

interface FleetProps {
  readonly fleet: readonly ShipKind[];
  onChange(fleet: readonly ShipKind[]): void;
}

function FleetField({ fleet, onChange }: FleetProps): ReactNode {
  const ships = fleet.map((ship, slot) => ({ ship, slot }));
  /** A ship that is called by its size goes on being so. A size of 0 stands for an empty field. */
  const resized = ({ name, size }: ShipKind, to: number): ShipKind =>
    name === unnamedShip(size).name ? unnamedShip(to) : { name, size: to };
  return (
    <fieldset className="stack tight">
      <legend className="field-label">Fleet: each ship’s name and length</legend>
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
