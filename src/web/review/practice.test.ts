import { expect, test } from 'vitest';
import { loadMatch, saveMatch } from '../../client/saved-match.ts';
import { chooseMove } from '../../computer/choose-move.ts';
import { LocalMatch } from '../../match/local-match.ts';
import { viewMatch } from '../../match/view.ts';
import { practiceFrom } from './practice.ts';

test.each(['classic', 'quick', 'solo', 'misere'])('%s is set up again as it stood', (preset) => {
  const played = new LocalMatch({ preset, seed: 1, first: 1 });
  while (played.status.state !== 'over') {
    const [seat] = played.status.toMove;
    played.play(seat, chooseMove(played.view(seat), { level: 'easy', seed: 1 }));
  }
  const game = { match: played.view('spectator'), moves: played.moves('spectator') };
  const { seat, ply } = game.moves.at(-2);
  const practice = loadMatch(saveMatch(practiceFrom(game, seat, ply, 'Ada'))).value;
  const { view, status, players } = viewMatch(practice, seat);
  expect(view).toEqual(played.view(seat, ply - 1).view);
  expect(status.toMove).toEqual([seat]);
  expect(players[1 - seat].computer).toBe(preset === 'solo' ? undefined : 'hard');
});
