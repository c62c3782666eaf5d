import type { ReactNode } from 'react';
import { cellNamed, formatCell, type Size } from '../../../games/battleship/cell.ts';
import { lineBetween } from '../../../games/battleship/ship.ts';
import type { Drawing, Mark, ShipLook } from './board/drawing.ts';
import { Sea } from './board/sea.tsx';

interface Picture extends Size {
  /** Each ship by its ends, then any name. */
  readonly ships: Partial<Record<ShipLook, readonly string[]>>;
  readonly marks: Partial<Record<Mark, string>>;
  readonly aimed?: readonly string[];
}

const PICTURES = {
  hero: {
    rows: 6,
    columns: 8,
    ships: { afloat: ['B1 F1', 'A3 A6', 'D6 F6 submarine', 'H2 H3'], sunk: ['C3 E3'] },
    marks: { miss: 'B2 G2 C5 F4 H6', hit: 'A4 E1', sunk: 'C3 D3 E3' },
    aimed: ['G5'],
  },
  battleship: {
    rows: 3,
    columns: 10,
    ships: { afloat: ['B1 E1', 'F3 I3', 'J1 J2'] },
    marks: { miss: 'B3 G1 E2', hit: 'G3' },
    aimed: ['D3'],
  },
  solo: {
    rows: 3,
    columns: 3,
    ships: { gold: ['A2 C2'] },
    marks: { gold: 'A2 B2 C2', miss: 'C1' },
  },
  trio: { rows: 3, columns: 3, ships: { afloat: ['A1 A3', 'B1 B3', 'C1 C3'] }, marks: {} },
  parallax: {
    rows: 3,
    columns: 3,
    ships: { afloat: ['A1 C3'] },
    marks: { miss: 'C1' },
    aimed: ['A3'],
  },
} satisfies Record<string, Picture>;

export function HomePicture({ name }: { readonly name: keyof typeof PICTURES }): ReactNode {
  const picture: Picture = PICTURES[name];
  const drawing: Drawing = {
    ships: Object.entries(picture.ships).flatMap(([look, ships]) =>
      ships.map((ship) => {
        const [from, to, name = ''] = ship.split(' ');
        const cells = lineBetween(picture, cellNamed(from!), cellNamed(to!))!.map(formatCell);
        return { name, cells, look: look as ShipLook };
      }),
    ),
    marks: new Map(
      Object.entries(picture.marks).flatMap(([mark, cells]) =>
        cells.split(' ').map((cell) => [cell, mark as Mark] as const),
      ),
    ),
    repeats: new Set(),
  };
  return <Sea size={picture} drawing={drawing} aimed={picture.aimed} />;
}
