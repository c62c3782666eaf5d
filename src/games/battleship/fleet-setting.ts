import { listOf, objectOf } from '../../core/json-schema.ts';
import { NAME_RULES, readName } from '../../core/names.ts';
import { all, ok, type Result, refuse } from '../../core/result.ts';
import {
  badSetting,
  isRecord,
  isWhole,
  jsonOrText,
  listFromText,
  located,
  readSettings,
  readWhole,
  setting,
} from '../../core/settings.ts';
import { MAX_NAME_LENGTH, quote } from '../../core/words.ts';
import { MAX_SIDE } from './cell.ts';

export const MAX_SHIPS = 30;

export interface ShipKind {
  readonly name: string;
  readonly size: number;
}

/** Rules hold these and "3-ship" in English. `nameShip` shows them in the reader's language. */
export const CLASS_NAMES = ['Carrier', 'Battleship', 'Cruiser', 'Submarine', 'Destroyer'] as const;

export function namedFleet(...sizes: number[]): ShipKind[] {
  return sizes.map((size, index) => ({ name: CLASS_NAMES[index]!, size }));
}

export function unnamedShip(size: number): ShipKind {
  return { name: `${size}-ship`, size };
}

export function hasTypedName({ name, size }: ShipKind): boolean {
  return name !== unnamedShip(size).name && !CLASS_NAMES.some((each) => each === name);
}

const SHIP_SCHEMA = objectOf({
  name: { type: 'string', minLength: 1, maxLength: MAX_NAME_LENGTH },
  size: { type: 'integer', minimum: 1, maximum: MAX_SIDE },
});

export const fleetSetting = setting<readonly ShipKind[]>({
  default: namedFleet(5, 4, 3, 3, 2),
  schema: { ...listOf(SHIP_SCHEMA), minItems: 1, maxItems: MAX_SHIPS },
  field: { kind: 'custom' },
  read: readFleet,
  fromText: (text) => listFromText(text, (size) => ({ size: jsonOrText(size) })),
});

function readFleet(value: unknown, name: string): Result<ShipKind[]> {
  if (!Array.isArray(value)) return badSetting(name, 'a list of ships like { name, size }', value);
  if (!isWhole(value.length, 1, MAX_SHIPS)) {
    return badSetting(name, `a list of 1 to ${MAX_SHIPS} ships`, value.length, {
      cause: 'ship-count',
      least: 1,
      most: MAX_SHIPS,
    });
  }
  const fleet = all(
    value.map((each, ship) => located(readShip(each, `${name}[${ship}].`), { ship })),
  );
  if (!fleet.ok) return fleet;
  const namesake = fleet.value.find((ship) =>
    fleet.value.some((sister) => sister.name === ship.name && sister.size !== ship.size),
  )?.name;
  if (namesake === undefined) return fleet;
  return refuse(
    'invalid-setting',
    `The fleet has ships of different sizes named ${quote(namesake)}. Only ships of one size may share a name.`,
    { cause: 'namesake', namesake },
  );
}

const SHIP = { size: { read: readWhole(1, MAX_SIDE) }, name: { read: readShipName } };

function readShip(value: unknown, prefix: string): Result<ShipKind> {
  const sized = isRecord(value) && typeof value.size === 'number' ? unnamedShip(value.size) : {};
  const ship = readSettings(isRecord(value) ? { ...sized, ...value } : value, SHIP, prefix);
  return ship.ok ? ok({ name: ship.value.name, size: ship.value.size }) : ship;
}

function readShipName(value: unknown, field: string): Result<string> {
  if (typeof value !== 'string') return badSetting(field, 'text', value);
  const name = readName(value);
  return name.ok
    ? name
    : refuse('invalid-setting', `${field} ${NAME_RULES[name.values.cause]}.`, name.values);
}
