import { pick, type Random } from '../../../core/random.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { either } from '../../../core/words.ts';
import { type Cell, formatCell, parseCell } from '../../../games/battleship/cell.ts';
import { addShip, parseEnds } from '../../../games/battleship/fleet.ts';
import { randomLayout } from '../../../games/battleship/layouts.ts';
import { placementsOf } from '../../../games/battleship/placements.ts';
import type { BattleshipRules, ShipKind } from '../../../games/battleship/rules.ts';
import { ACROSS, DOWN, endsOf, lineFrom, type Ship } from '../../../games/battleship/ship.ts';
import { readCells } from '../../../games/battleship/typed-cells.ts';
import type { Move } from '../../../games/catalog.ts';
import { printable } from '../../../system/printable.ts';

const FILL_ATTEMPTS = 50;
const HEADING = /^(.*\d.*?)\s+(?:(across|right)|down)$/i;

/** A fleet in the making: the ships that a person has placed, and a suggestion for the rest. */
export class FleetDraft {
  readonly #rules: BattleshipRules;
  readonly #random: Random;
  #placed: Ship[] = [];
  #suggested: Ship[] = [];

  constructor(rules: BattleshipRules, random: Random) {
    this.#rules = rules;
    this.#random = random;
    this.shuffle();
  }

  get ships(): Ship[] {
    return [...this.#placed, ...this.#suggested];
  }

  /** Undefined while ships are missing. */
  get move(): Move | undefined {
    if (this.#missing(this.ships).length > 0) return undefined;
    return { place: this.ships.map(({ cells }) => endsOf(cells)) };
  }

  get prompt(): string {
    const [next] = this.#missing(this.ships);
    return next ? `${printable(next.name)} (${next.size})` : 'Enter keeps this fleet';
  }

  /** Suggests places for the ships that are not placed. False if it finds no room for them. */
  shuffle(): boolean {
    const { fleet } = this.#rules;
    const filled =
      this.#placed.length > 0
        ? this.#fill()
        : randomLayout(this.#rules, this.#random).map((cells, index) => ({
            name: fleet[index]!.name,
            cells,
          }));
    this.#suggested = filled?.slice(this.#placed.length) ?? [];
    return filled !== undefined;
  }

  /** False if there is no ship to take back. */
  undo(): boolean {
    this.#suggested = [];
    return this.#placed.pop() !== undefined;
  }

  /** Reads one ship or several: "A1 A5", "A1 down", "A1-A5, C1-C4". A refusal places none. */
  place(line: string): Result<void> {
    let placed = this.#placed;
    const [, start, across] = HEADING.exec(line) ?? [];
    const words = start === undefined ? readCells(line) : [start];
    while (words.length > 0) {
      const [next] = this.#missing(placed);
      if (!next) return refuse('not-placed', 'That is more ships than the fleet has.');
      const cells =
        start === undefined
          ? this.#between(words.splice(0, 2), placed)
          : this.#heading(words.pop()!, next, across !== undefined);
      const added = cells.ok ? this.#add(placed, cells.value) : cells;
      if (!added.ok) return added;
      placed = added.value;
    }
    this.#placed = placed;
    this.#suggested = [];
    return ok(undefined);
  }

  #missing(ships: readonly Ship[]): ShipKind[] {
    const missing = [...this.#rules.fleet];
    for (const { cells } of ships) {
      missing.splice(
        missing.findIndex(({ size }) => size === cells.length),
        1,
      );
    }
    return missing;
  }

  #between([end, otherEnd]: string[], placed: readonly Ship[]): Result<Cell[]> {
    const cells = parseEnds([end!, otherEnd ?? end!], this.#rules);
    if (!cells.ok || otherEnd || this.#missing(placed).some(({ size }) => size === 1)) return cells;
    const cell = formatCell(cells.value[0]!);
    return refuse(
      'not-placed',
      `Give both ends of the ship, or a way: ${cell} down, ${cell} across.`,
    );
  }

  #heading(start: string, { name, size }: ShipKind, across: boolean): Result<Cell[]> {
    const cell = parseCell(start, this.#rules);
    if (!cell.ok) return cell;
    const cells = lineFrom(this.#rules, cell.value, across ? ACROSS : DOWN, size);
    return cells ? ok(cells) : refuse('not-placed', `The ${name} would run off the board.`);
  }

  #add(placed: readonly Ship[], cells: readonly Cell[]): Result<Ship[]> {
    const missing = this.#missing(placed);
    const kind = missing.find(({ size }) => size === cells.length);
    if (kind) return addShip(this.#rules, placed, { name: kind.name, cells });
    const sizes = either([...new Set(missing.map(({ size }) => String(size)))]);
    const span = endsOf(cells).join('–');
    return refuse('not-placed', `${span} is ${cells.length} long, and you need ${sizes}.`);
  }

  #fill(): Ship[] | undefined {
    const missing = this.#missing(this.#placed);
    for (let attempt = 0; attempt < FILL_ATTEMPTS; attempt++) {
      const ships = [...this.#placed];
      for (const { name, size } of missing) {
        const free = placementsOf(this.#rules, size).filter(
          ({ cells }) => addShip(this.#rules, ships, { name, cells }).ok,
        );
        if (free.length === 0) break;
        ships.push({ name, cells: pick(free, this.#random).cells });
      }
      if (ships.length === this.#rules.fleet.length) return ships;
    }
    return undefined;
  }
}
