import './sea.css';
import type { ReactNode } from 'react';
import { cellNamed, columnOf, rowOf, type Size } from '../../../../games/battleship/cell.ts';
import type { Drawing, DrawnShip, Mark, Note } from './drawing.ts';
import { Hull, UNIT } from './hull.tsx';

function centreOf(name: string): [x: number, y: number] {
  const cell = cellNamed(name);
  return [(columnOf(cell) + 0.5) * UNIT, (rowOf(cell) + 0.5) * UNIT];
}

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [radius, angle] = [corner % 2 ? inner : outer, (corner * Math.PI) / points];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}z`;
}

/** Each result has a shape as well as a colour: a ring, a burst, a cross and a star. A note is a dot, or hatching. */
const SHAPES: Record<Mark | Note, string> = {
  miss: 'M-17 0a17 17 0 1 0 34 0a17 17 0 1 0 -34 0',
  hit: star(8, 39, 20),
  sunk: 'M-16 -16 16 16M16 -16 -16 16',
  gold: star(5, 28, 12),
  'ruled-out': 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0 -16 0',
  pencilled: 'M-24 4 2 -22M-18 20 20 -18M-2 22 24 -4',
};

const CORNERS = 'M-45 -25v-20h20M25 -45h20v20M45 25v20h-20M-25 45h-20v-20';
const CROSSHAIR = 'M-27 0a27 27 0 1 0 54 0a27 27 0 1 0 -54 0M0 -42v26M0 42v-26M-42 0h26M42 0h-26';

interface Props {
  readonly size: Size;
  readonly drawing: Drawing;
  readonly aimed?: readonly string[];
}

/** The picture of a board: water, ships and shots. */
export function Sea({ size: { rows, columns }, drawing, aimed = [] }: Props): ReactNode {
  const [width, height] = [columns * UNIT, rows * UNIT];
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count - 1 }, (_, index) => line((index + 1) * UNIT)).join('');
  const at = (cell: string): string => `translate(${centreOf(cell)})`;
  const marks = [...(drawing.notes ?? []), ...drawing.marks];
  return (
    <svg className="sea" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {marks.map(([cell, mark]) => (
        <path
          key={cell}
          className="tint"
          data-mark={mark}
          transform={at(cell)}
          d="M-50 -50H50V50H-50z"
        />
      ))}
      <path
        className="graticule"
        d={lines(columns, (x) => `M${x} 0V${height}`) + lines(rows, (y) => `M0 ${y}H${width}`)}
      />
      {drawing.ships.map((ship) => (
        <Ship key={`${ship.cells} ${ship.look}`} {...ship} />
      ))}
      {marks.map(([cell, mark]) => (
        <g key={`${cell} ${mark}`} data-mark={mark} transform={at(cell)}>
          {cell === drawing.latest && <circle className="ripple" r="46" />}
          <path className="mark" d={SHAPES[mark]} />
        </g>
      ))}
      {[...drawing.repeats].map((cell) => (
        <g key={cell} className="repeat" transform={`${at(cell)} translate(28 -28)`}>
          <circle r="18" />
          <path d="M-5 -8V8M5 -8V8" />
        </g>
      ))}
      {drawing.latest && <Pointer kind="latest" transform={at(drawing.latest)} />}
      {aimed.map((cell) => (
        <Pointer key={cell} kind="crosshair" transform={at(cell)} />
      ))}
    </svg>
  );
}

interface PointerProps {
  readonly kind: 'latest' | 'crosshair';
  readonly transform: string;
}

/** Its halo has the colour of the water, so it shows as well over a heat map as it does there. */
function Pointer({ kind, transform }: PointerProps): ReactNode {
  const shape = kind === 'latest' ? CORNERS : CROSSHAIR;
  return (
    <g transform={transform}>
      <path className="halo" d={shape} />
      <path className={kind} d={shape} />
    </g>
  );
}

function Ship({ name, cells, look }: DrawnShip): ReactNode {
  const [[x1, y1], [x2, y2]] = [centreOf(cells[0]!), centreOf(cells.at(-1)!)];
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  // Diagonals lie closer together than rows do, so a diagonal ship is slimmer.
  const beam = x1 === x2 || y1 === y2 ? 1 : 0.86;
  return (
    <g
      transform={`translate(${(x1 + x2) / 2} ${(y1 + y2) / 2}) rotate(${degrees}) scale(1 ${beam})`}
    >
      <g className="ship" data-look={look}>
        <Hull name={name} size={cells.length} length={Math.hypot(x2 - x1, y2 - y1) + UNIT} />
      </g>
    </g>
  );
}

/** One mark on its own, for legends and lists. */
export function MarkIcon({ mark }: { readonly mark: Mark | Note }): ReactNode {
  return (
    <svg className="mark-icon" data-mark={mark} viewBox="-40 -40 80 80" aria-hidden="true">
      <path className="mark" d={SHAPES[mark]} />
    </svg>
  );
}
