// A failure's position, drawn with the exercise's own coordinates.
import { SIDE } from '../../games/battleship/exercise-grid.ts';
import { STANDING } from '../../games/kayles/row.ts';
import type { Place } from '../fleets.ts';
import type { RowScene, Scene, SeaScene } from '../scene.ts';
import { type Html, html } from './html.ts';

const CELL = 24;
/** What lies further off the board is drawn at this distance. */
const MARGIN = 4;
const PINS_IN_A_LINE = 12;
const AXES: Readonly<Record<string, string>> = {
  'one-endpoint': 'x runs to the right, and y down.',
  'short-form': 'x runs to the right, and y up.',
};

export function drawn(scene: Scene, exercise: string): Html {
  return 'row' in scene ? drawnRow(scene) : drawnSea(scene, exercise);
}

function drawnSea({ ships, shots, shot }: SeaScene, exercise: string): Html {
  const near = (line: number): number => Math.max(-MARGIN, Math.min(SIDE - 1 + MARGIN, line));
  const middle = (line: number): number => (near(line) + 0.5) * CELL;
  const spanOf = (places: readonly Place[], axis: 0 | 1): [number, number] => {
    const lines = places.map((place) => near(place[axis]));
    return [Math.min(...lines), Math.max(...lines) + 1];
  };
  const all: Place[] = [
    [0, 0],
    [SIDE - 1, SIDE - 1],
    ...ships.flat(),
    ...shots,
    ...(shot ? [shot] : []),
  ];
  const [[top, bottom], [left, right]] = [spanOf(all, 0), spanOf(all, 1)];
  const lines = Array.from({ length: SIDE }, (_, line) => line);
  const grid = lines.map((row) =>
    lines.map(
      (column) =>
        html`<rect class="sea" x="${column * CELL}" y="${row * CELL}" width="${CELL}" height="${CELL}"/>`,
    ),
  );
  const labels = lines.map((line) => {
    const row = exercise === 'short-form' ? SIDE - 1 - line : line;
    return html`<text x="${middle(line)}" y="${(top - 0.5) * CELL}">${line}</text><text x="${(left - 0.5) * CELL}" y="${middle(line)}">${row}</text>`;
  });
  const hulls = ships
    .filter((ship) => ship.length > 0)
    .map((ship) => {
      const [[y, yEnd], [x, xEnd]] = [spanOf(ship, 0), spanOf(ship, 1)];
      return html`<rect class="ship" x="${x * CELL + 2}" y="${y * CELL + 2}" width="${(xEnd - x) * CELL - 4}" height="${(yEnd - y) * CELL - 4}" rx="8"/>`;
    });
  const fired = shots.map(
    ([row, column], index) =>
      html`<circle class="fired" cx="${middle(column)}" cy="${middle(row)}" r="7.5"/><text class="order" x="${middle(column)}" y="${middle(row)}">${index + 1}</text>`,
  );
  const aim =
    shot && html`<circle class="aim" cx="${middle(shot[1])}" cy="${middle(shot[0])}" r="10"/>`;
  const view = [left - 1, top - 1, right - left + 1, bottom - top + 1].map((cells) => cells * CELL);
  return figure(view, html`${grid}${labels}${hulls}${fired}${aim}`, [
    AXES[exercise] ?? 'Rows run down, and columns to the right.',
    ships.length > 0 && 'Ships are grey.',
    shots.length > 0 && 'Earlier shots are numbered.',
    shot !== undefined && 'The ring is the shot that was answered wrongly.',
  ]);
}

function drawnRow({ row, move = [], player }: RowScene): Html {
  const pins = [...new Set([...[...row].keys(), ...move])].sort((a, b) => a - b);
  const shapes = pins.map((pin, index) => {
    const x = ((index % PINS_IN_A_LINE) + 0.5) * CELL;
    const y = (2 * Math.floor(index / PINS_IN_A_LINE) + 0.5) * CELL;
    const kind = row[pin] === STANDING ? 'fired' : 'down';
    return [
      row[pin] && html`<circle class="${kind}" cx="${x}" cy="${y}" r="7"/>`,
      move.includes(pin) && html`<circle class="aim" cx="${x}" cy="${y}" r="10"/>`,
      html`<text x="${x}" y="${y + CELL}">${pin}</text>`,
    ];
  });
  const view = [0, 0, PINS_IN_A_LINE * CELL, 2 * CELL * Math.ceil(pins.length / PINS_IN_A_LINE)];
  return figure(view, html`${shapes}`, [
    'The row before the request. Solid pins stand, and dotted ones have fallen.',
    move.length > 0 && (player ? `The move of ${player} is ringed.` : 'The move is ringed.'),
  ]);
}

function figure(
  view: readonly number[],
  shapes: Html,
  sentences: readonly (string | false)[],
): Html {
  const caption = sentences.filter(Boolean).join(' ');
  return html`<figure><svg viewBox="${view.join(' ')}" role="img" aria-label="The position">${shapes}</svg><figcaption>${caption}</figcaption></figure>`;
}
