import { type ReactNode, useState } from 'react';
import { cellNamed, columnOf, formatCell, rowOf } from '../../../../games/battleship/cell.ts';
import { t } from '../../../language/speaker.ts';
import { Exercise } from '../../../puzzles/exercise.tsx';
import type { StepProps } from '../../trainer.ts';
import { drawingOf } from '../board/drawing.ts';
import { CellPicker } from './cell-picker.tsx';
import { figuresOverlay } from './figures.tsx';
import { countThrough, huntFor, type Pond, placesIn } from './lone-ship.ts';
import { afloatShip } from './puzzle-board.tsx';

/** The hunter must miss so often, or else the ship must not touch one that is already laid. */
type Goal =
  | { readonly misses: number; readonly laid?: undefined }
  | { readonly misses?: undefined; readonly laid: readonly string[] };

type Props = StepProps & Goal & { readonly pond: Pond };

function areBeside(one: string, other: string): boolean {
  const [a, b] = [cellNamed(one), cellNamed(other)];
  return Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b)) <= 1;
}

/** The player hides a ship from a hunter who counts. */
export function Hide({ pond, misses, laid, teaching, next }: Props): ReactNode {
  const [cells, setCells] = useState<readonly string[]>();
  const places = placesIn(pond, []);
  const ship = cells && places.find((place) => cells.every((cell) => place.includes(cell)));
  const touches = ship?.some((cell) => laid?.some((part) => areBeside(cell, part)));
  const shots = ship && !laid ? huntFor(pond, ship) : [];
  const passed = laid ? touches === false : shots.length > misses;

  function tell(): string | undefined {
    if (!cells) return undefined;
    if (!ship) return t('lessons.notAShip');
    if (laid) return t(touches ? 'lessons.touches' : 'lessons.apart');
    return t('lessons.hunterMissed', { count: shots.length - 1 });
  }

  const counts = figuresOverlay((cell) => {
    const count = countThrough(places, formatCell(cell));
    return { text: String(count), words: t('puzzles.figure.layouts', { count }) };
  });
  const ships = [...(laid ? [laid] : []), ...(ship && !touches ? [ship] : [])].map(afloatShip);
  const again = (
    <button type="button" className="button primary" onClick={() => setCells(undefined)}>
      {t('shell.tryAgain')}
    </button>
  );
  const isOver = passed || shots.length > 0;
  return (
    <Exercise
      teaching={teaching}
      task={
        laid
          ? t('lessons.task.apart', { size: pond.length })
          : t('lessons.task.hide', { size: pond.length, misses })
      }
      news={tell()}
      ending={
        isOver ? { title: t(passed ? 'lessons.passed' : 'lessons.found'), passed } : undefined
      }
      actions={isOver && (passed ? next : again)}
    >
      <CellPicker
        size={pond}
        drawing={drawingOf({ ships, shots })}
        overlay={isOver || laid ? undefined : counts}
        count={pond.length}
        onAnswer={isOver ? undefined : setCells}
      />
    </Exercise>
  );
}
