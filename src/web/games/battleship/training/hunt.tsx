import { type ReactNode, useState } from 'react';
import { columnOf, formatCell, rowOf } from '../../../../games/battleship/cell.ts';
import type { ShotView } from '../../../../games/battleship/view.ts';
import { cellNamer } from '../../../labels/choice.ts';
import { t } from '../../../language/speaker.ts';
import { Exercise } from '../../../puzzles/exercise.tsx';
import type { StepProps } from '../../trainer.ts';
import { Board } from '../board/board.tsx';
import { drawingOf } from '../board/drawing.ts';
import { tellResult } from '../review/wording.ts';
import { figuresOverlay } from './figures.tsx';
import { countThrough, fireAtDodger, type Pond, placesIn } from './lone-ship.ts';
import { afloatShip } from './puzzle-board.tsx';

interface Props extends StepProps {
  readonly pond: Pond;
  readonly start?: readonly ShotView[];
  /** The ship must be found in so many shots. Without it, it must be sunk in any number. */
  readonly par?: number;
  readonly showsPattern?: boolean;
}

/** The player fires at a ship that dodges. */
export function Hunt({ pond, start = [], par, showsPattern, teaching, next }: Props): ReactNode {
  const [fired, setFired] = useState<readonly ShotView[]>([]);
  const [refused, setRefused] = useState<string>();
  const shots = [...start, ...fired];
  const last = fired.at(-1);
  const passed = last?.result === (par ? 'hit' : 'sunk');
  const isOver = passed || fired.length === par;
  const nameCell = cellNamer({ rules: pond });
  const places = placesIn(pond, shots);

  function fire(cell: string): void {
    if (shots.some((shot) => shot.cell === cell)) return;
    const fits = countThrough(places, cell) > 0;
    setRefused(fits ? undefined : cell);
    if (fits) setFired([...fired, fireAtDodger(pond, shots, cell)]);
  }

  const left = t('lessons.placesLeft', { count: places.length });
  const news = [
    last && `${tellResult(last, nameCell)}.`,
    !passed && left,
    par && !isOver && t('lessons.shotsLeft', { count: par - fired.length }),
  ];
  const pattern = figuresOverlay((cell) =>
    (rowOf(cell) + columnOf(cell)) % pond.length === 1
      ? { text: '', words: t('lessons.onPattern') }
      : undefined,
  );
  const again = (
    <button type="button" className="button primary" onClick={() => setFired([])}>
      {t('shell.tryAgain')}
    </button>
  );
  return (
    <Exercise
      teaching={teaching}
      task={
        par
          ? t('lessons.task.find', { size: pond.length, shots: par })
          : t('lessons.task.sink', { size: pond.length })
      }
      news={
        refused
          ? t('puzzles.wrong.empty', { cell: nameCell(refused) })
          : news.filter(Boolean).join(' ')
      }
      ending={
        isOver ? { title: t(passed ? 'lessons.passed' : 'lessons.escaped'), passed } : undefined
      }
      actions={isOver && (passed ? next : again)}
    >
      <Board
        label={t('puzzles.boardLabel')}
        size={pond}
        labels={undefined}
        drawing={drawingOf({
          ships: isOver && !passed ? [afloatShip(places[0]!)] : null,
          shots,
        })}
        overlay={showsPattern ? pattern : undefined}
        onPick={isOver ? undefined : (cell) => fire(formatCell(cell))}
      />
    </Exercise>
  );
}
