import type { ReactNode } from 'react';
import type { KaylesPuzzle } from '../../../../computer/puzzles.ts';
import { t } from '../../../language/speaker.ts';
import type { PuzzleBoardProps, Trainer } from '../../trainer.ts';
import { tellReason } from '../review/reasons.ts';
import { WinningLegend, winningOverlay } from '../review/winning-pins.tsx';
import { tellPins } from '../review/wording.ts';
import { PinPicker } from './pin-picker.tsx';

function PuzzleRow({ puzzle, answer, onAnswer }: PuzzleBoardProps<KaylesPuzzle>): ReactNode {
  return (
    <>
      <PinPicker
        row={puzzle.row}
        chosen={answer ?? []}
        overlay={answer && winningOverlay({ moves: puzzle.answers })}
        onKnock={answer ? undefined : onAnswer}
      />
      {answer && <WinningLegend />}
    </>
  );
}

export const kaylesTrainer: Trainer<KaylesPuzzle> = {
  kinds: ['winning-move', 'misere'],
  Board: PuzzleRow,
  ask: ({ kind }) => t(`puzzles.ask.${kind}`),
  tellWrong: () => t('puzzles.wrong.knock'),
  explain({ answers, reasons }, answer) {
    const inOrder = answer.toSorted((a, b) => a - b);
    const reason = reasons[answers.findIndex((pins) => String(pins) === String(inOrder))]!;
    return `${t('kayles.hint.toWin', { pins: tellPins(inOrder) })} ${tellReason(reason)}`;
  },
};
