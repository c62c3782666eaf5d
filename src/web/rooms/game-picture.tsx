import type { ReactNode } from 'react';
import { cellNamed, columnOf, rowOf } from '../../games/battleship/cell.ts';
import { GRID, SIDE } from '../../games/battleship/exercise-grid.ts';
import type { RoomGame, RoomSea } from '../../wire/room.ts';
import { tellStanding } from '../../wire/room-wording.ts';
import type { Drawing } from '../games/battleship/board/drawing.ts';
import { Sea } from '../games/battleship/board/sea.tsx';
import { PinRow } from '../games/kayles/pin.tsx';
import { list, speaker, t } from '../language/speaker.ts';

/** A longer row is shown only as text. */
const MAX_DRAWN_PINS = 20;
const NUMBERS = Array.from({ length: SIDE }, (_, number) => (
  <span key={String(number)}>{number}</span>
));

export function GamePicture({ game }: { readonly game: RoomGame }): ReactNode {
  const { sea, row } = game;
  return (
    <figure className="stack tight">
      {sea && <NumberedSea sea={sea} />}
      {row && row.length <= MAX_DRAWN_PINS && <PinRow row={row} />}
      {row && (
        <code className="room-row" dir="ltr">
          {row}
        </code>
      )}
      <figcaption className="muted small">{tellStanding(speaker, game)}</figcaption>
    </figure>
  );
}

/** The exercises count from 0, where the app's own boards have letters. */
function NumberedSea({ sea }: { readonly sea: RoomSea }): ReactNode {
  const drawing: Drawing = {
    ships: sea.ships.map((cells) => ({ name: '', cells, look: 'afloat' })),
    marks: new Map(Object.entries(sea.marks)),
    repeats: new Set(),
  };
  return (
    <div className="room-sea" dir="ltr" role="img" aria-label={describe(sea)}>
      <div className="room-columns">{NUMBERS}</div>
      <div className="room-rows">{NUMBERS}</div>
      <Sea size={GRID} drawing={drawing} />
    </div>
  );
}

function describe({ ships, marks }: RoomSea): string {
  const place = (name: string): { row: number; column: number } => ({
    row: rowOf(cellNamed(name)),
    column: columnOf(cellNamed(name)),
  });
  const things = [
    ...ships.map((cells) => {
      const { row: lastRow, column: lastColumn } = place(cells.at(-1)!);
      return t('rooms.picture.ship', { ...place(cells[0]!), lastRow, lastColumn });
    }),
    ...Object.entries(marks).map(([cell, mark]) => t(`rooms.picture.${mark}`, place(cell))),
  ];
  return things.length > 0
    ? t('rooms.picture.things', { things: list(things, 'unit') })
    : t('rooms.picture.empty');
}
