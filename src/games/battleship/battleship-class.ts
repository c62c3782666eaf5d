import { quote } from '../../core/words.ts';
import { type Board, boardOf, shipAt, shoot } from './board.ts';
import { allCells, type Cell, rowOf } from './cell.ts';
import { GRID, readCell, SIDE } from './exercise-grid.ts';
import { battleshipPresets } from './presets.ts';
import { directionOf, findClash, lineBetween, type Ship } from './ship.ts';

/** `[row, column]`, from 0 at the top left. Not a tuple, so that a plain `number[]` is accepted. */
type Place = readonly number[];
/** A ship's two ends, in either order. */
type Ends = readonly Place[];

const { fleet: FLEET, touching: TOUCHING } = battleshipPresets.russian;

/** One 10×10 field to fire at. */
export class Battleship {
  protected readonly ships: readonly Ends[];
  #board: Board;

  constructor(ships: readonly Ends[]) {
    this.ships = ships;
    this.validateField();
    this.#board = boardOf(readShips(ships));
  }

  /** A repeat does no damage. Throws if the shot is off the board. */
  fire(location: Place): 'Miss!' | 'Hit!' | 'Sunk!' {
    const cell = readPlace(location, `The shot ${quote(location)}`);
    // Repeats are not recorded, so that a field never grows past its 100 cells.
    if (!this.#board.spent.includes(cell)) this.#board = shoot(this.#board, cell);
    const ship = shipAt(this.#board, cell);
    if (!ship) return 'Miss!';
    return this.#board.wrecks.includes(ship) ? 'Sunk!' : 'Hit!';
  }

  printField(): void {
    console.log(String(this));
  }

  /** `~` is water, `□` a live deck, `*` a hit deck and `x` a deck of a sunk ship. */
  toString(): string {
    const rows = Array.from({ length: SIDE }, (): string[] => []);
    for (const cell of allCells(GRID)) rows[rowOf(cell)]!.push(symbolOf(this.#board, cell));
    return rows.map((symbols) => symbols.join('\t')).join('\n');
  }

  /** Throws an error that names the cause unless `ships` is the whole fleet, with none touching. */
  protected validateField(): void {
    const ships = readShips(this.ships);
    if (ships.length !== FLEET.length) {
      throw new Error(`There must be ${FLEET.length} ships, not ${ships.length}.`);
    }
    for (const decks of new Set(FLEET.map(({ size }) => size))) {
      const wanted = FLEET.filter(({ size }) => size === decks).length;
      const found = ships.filter(({ cells }) => cells.length === decks).length;
      if (found !== wanted) {
        throw new Error(`The number of ${decks}-deck ships must be ${wanted}, not ${found}.`);
      }
    }
    for (const [index, { name, cells }] of ships.entries()) {
      const found = findClash(GRID, cells, ships.slice(0, index), TOUCHING);
      if (found) throw new Error(`The ships ${found.ship.name} and ${name} ${found.clash}.`);
    }
  }
}

function readShips(ships: readonly Ends[]): Ship[] {
  if (!Array.isArray(ships)) throw new Error(`The ships must be a list, not ${quote(ships)}.`);
  return ships.map(readShip);
}

function readShip(ends: Ends): Ship {
  if (!Array.isArray(ends) || ends.length !== 2) {
    throw new Error(`A ship is its two ends, such as [[0, 0], [0, 3]], not ${quote(ends)}.`);
  }
  const name = `[${ends.map(quote)}]`;
  const [first, last] = ends.map((end) => readPlace(end, `An end of the ship ${name}`));
  const cells = lineBetween(GRID, first!, last!);
  if (!cells || directionOf(cells) === 'diagonal') {
    throw new Error(`The ship ${name} is not straight: it must be horizontal or vertical.`);
  }
  return { name, cells };
}

function readPlace(place: Place, subject: string): Cell {
  const cell =
    Array.isArray(place) && place.length === 2 ? readCell(place[0], place[1]) : undefined;
  if (cell !== undefined) return cell;
  throw new Error(`${subject} is off the board: give [row, column], each from 0 to ${SIDE - 1}.`);
}

function symbolOf(board: Board, cell: Cell): string {
  const ship = shipAt(board, cell);
  if (!ship) return '~';
  if (board.wrecks.includes(ship)) return 'x';
  return board.spent.includes(cell) ? '*' : '□';
}
