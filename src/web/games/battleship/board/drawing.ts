import type { BoardView, ShipView } from '../../../../games/battleship/view.ts';
import { nameShip } from '../../../../games/battleship/wording.ts';
import { speaker, t } from '../../../language/speaker.ts';

export type Mark = 'miss' | 'hit' | 'sunk' | 'gold';
/** Why an unshot cell is taken to be empty. */
export type Note = 'ruled-out' | 'pencilled';
export type ShipLook = 'afloat' | 'sunk' | 'gold' | 'chosen' | 'ghost' | 'blocked';

export interface DrawnShip extends ShipView {
  readonly look: ShipLook;
}

/** All that there is to draw on one board. Cells go by their names. */
export interface Drawing {
  readonly ships: readonly DrawnShip[];
  readonly marks: ReadonlyMap<string, Mark>;
  /** Cells that were shot at again. */
  readonly repeats: ReadonlySet<string>;
  readonly notes?: ReadonlyMap<string, Note>;
  readonly latest?: string | undefined;
}

/** With `won`, the wrecks are trophies. */
export function drawingOf({ ships, shots }: BoardView, won = false): Drawing {
  const sunk = won ? 'gold' : 'sunk';
  const sinkings = shots.filter(({ result }) => result === 'sunk');
  const known =
    ships ?? sinkings.flatMap(({ ship = '', cells }) => (cells ? { name: ship, cells } : []));
  const drawn = known.map(
    (ship): DrawnShip => ({
      ...ship,
      look: sinkings.some(({ cell }) => ship.cells.includes(cell)) ? sunk : 'afloat',
    }),
  );

  const marks = new Map<string, Mark>();
  const repeats = new Set<string>();
  for (const { cell, result } of shots) {
    if (result === 'repeat') repeats.add(cell);
    else marks.set(cell, result === 'sunk' ? sunk : result);
  }
  for (const { cells, look } of drawn) {
    if (look === sunk) for (const cell of cells) marks.set(cell, sunk);
  }
  return { ships: drawn, marks, repeats, latest: shots.at(-1)?.cell };
}

/** A shot takes the place of a note. */
export function withNotes(drawing: Drawing, notes: ReadonlyMap<string, Note>): Drawing {
  return { ...drawing, notes: new Map([...notes].filter(([cell]) => !drawing.marks.has(cell))) };
}

export function drawingOfShips(ships: readonly DrawnShip[]): Drawing {
  return { ships, marks: new Map(), repeats: new Set() };
}

/** What a cell holds, in words. A ship that is only being tried out is not there yet. */
export function describeCell({ ships, marks, repeats, notes }: Drawing, cell: string): string[] {
  const ship = ships.find(
    ({ cells, look }) => look !== 'ghost' && look !== 'blocked' && cells.includes(cell),
  );
  const mark = marks.get(cell);
  const note = notes?.get(cell);
  return [
    ship && nameShip(speaker, ship.name),
    mark && t(`board.mark.${mark}`),
    note && t(`board.mark.${note}`),
    repeats.has(cell) && t('board.mark.repeat'),
  ].filter((word) => typeof word === 'string');
}
