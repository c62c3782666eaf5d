import { type ReactNode, useState } from 'react';
import { explainWins } from '../../../../computer/kayles/reasons.ts';
import { knocksIn, pinsOf } from '../../../../computer/kayles/theory.ts';
import { pick, seeded } from '../../../../core/random.ts';
import { unwrap } from '../../../../core/result.ts';
import { isCleared, knock, type Row, rowOf } from '../../../../games/kayles/row.ts';
import { list, t } from '../../../language/speaker.ts';
import { Exercise } from '../../../puzzles/exercise.tsx';
import type { Lesson, StepProps } from '../../trainer.ts';
import { PinPicker } from './pin-picker.tsx';

function mirrors(row: Row, pins: readonly number[]): boolean {
  return explainWins(row, 'wins').some(
    (win) =>
      (win.reason.code === 'mirror' || win.reason.code === 'last-pin') &&
      win.pins.length === pins.length &&
      pins.every((pin) => win.pins.includes(pin)),
  );
}

/** The player must mirror to the end. Every reply loses, so the computer makes any. */
function Mirror({ start, teaching, next }: StepProps & { readonly start: Row }): ReactNode {
  const [{ row, reply }, setPlay] = useState({ row: start, reply: [] as readonly number[] });
  const [refused, setRefused] = useState<readonly number[]>();

  function play(pins: readonly number[]): void {
    const isMirror = mirrors(row, pins);
    setRefused(isMirror ? undefined : pins);
    if (!isMirror) return;
    const left = unwrap(knock(row, pins));
    const answer = isCleared(left) ? [] : pinsOf(pick(knocksIn(left), seeded(left)));
    setPlay({ row: isCleared(left) ? left : unwrap(knock(left, answer)), reply: answer });
  }

  const named = (pins: readonly number[]) => ({ count: pins.length, pins: list(pins.map(String)) });
  const replied = reply.length > 0 ? t('lessons.replied', named(reply)) : undefined;
  const passed = isCleared(row);
  return (
    <Exercise
      teaching={teaching}
      task={t('lessons.task.mirror')}
      news={refused ? t('lessons.unmatched', named(refused)) : replied}
      ending={passed ? { title: t('lessons.passed'), passed } : undefined}
      actions={passed && next}
    >
      <PinPicker
        row={row}
        latest={new Map(reply.map((pin) => [pin, 1]))}
        onKnock={passed ? undefined : play}
      />
    </Exercise>
  );
}

export const kaylesLessons: readonly Lesson[] = [
  {
    name: 'mirror',
    steps: [
      {
        teaching: 'lessons.mirror.copy',
        Step: (step) => <Mirror {...step} start={rowOf(7, [0, 3])} />,
      },
      { teaching: 'lessons.mirror.split', Step: (step) => <Mirror {...step} start={rowOf(9)} /> },
      { teaching: 'lessons.mirror.even', Step: (step) => <Mirror {...step} start={rowOf(8)} /> },
    ],
  },
];
