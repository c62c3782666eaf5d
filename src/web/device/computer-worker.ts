// A web worker: the computer's seat in a game on this device.
import { chooseMove } from '../../computer/choose-move.ts';
import type { Question } from '../../match/computer-seat.ts';

addEventListener('message', ({ data: { turn, ...options } }: MessageEvent<Question>) => {
  postMessage(chooseMove(turn, options));
});
