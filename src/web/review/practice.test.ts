import { expect, test } from 'vitest';
import { loadMatch, saveMatch } from '../../client/saved-match.ts';
import { hideAfresh } from '../../computer/battleship/reviewing/hide-afresh.ts';
import { chooseMove } from '../../computer/choose-move.ts';
import { seeded } from '../../core/random.ts';
import { LocalMatch } from '../../match/local-match.ts';
import { viewMatch } from '../../match/view.ts';
import { practiceFrom } from './practice.ts';

function playOut(setup, level) {
  const played = new LocalMatch({ seed: 1, first: 1, ...setup });
  while (played.status.state !== 'over') {
    const [seat] = played.status.toMove;
    played.play(seat, chooseMove(played.view(seat), { level, seed: seat }));
  }
  return { played, match: played.view('spectator'), moves: played.moves('spectator') };
}

test.each(['classic', 'quick', 'solo', 'misere'])('%s is set up again as it stood', (preset) => {
  const { played, match, moves } = playOut({ preset }, 'easy');
  const { seat, ply } = moves.at(-2);
  const saved = saveMatch(practiceFrom(match, seat, moves.slice(0, ply - 1), 'Ada'));
  const { view, status, players } = viewMatch(loadMatch(saved).value, seat);
  expect(view).toEqual(played.view(seat, ply - 1).view);
  expect(status.toMove).toEqual([seat]);
  expect(players[1 - seat].computer).toBe(preset === 'solo' ? undefined : 'hard');
});

test.each([
  ['classic', 'easy'],
  ['tabletop', 'medium'],
  ['quick', 'easy'],
  ['solo', 'medium'],
  ['russian', 'medium'],
])('a fleet hidden afresh under %s answers the shots of %s alike', (preset, level) => {
  const { played, match, moves } = playOut({ preset }, level);
  const fleetOf = (game) => viewMatch(game, 1).view.boards[1].ships;
  const volleys = moves.filter(({ seat, shots }) => seat === 0 && shots);
  for (const share of [0.2, 0.5, 0.7, 0.9]) {
    const { ply } = volleys[Math.floor(share * volleys.length)];
    const opening = hideAfresh(match.rules, moves.slice(0, ply - 1), 0, seeded(ply));
    const practice = practiceFrom(match, 0, opening, 'Ada');
    expect(viewMatch(practice, 0).view).toEqual(played.view(0, ply - 1).view);
    if (share === 0.2) expect(fleetOf(practice)).not.toEqual(match.view.boards[1].ships);
  }
});

test('every fleet that fits is hidden about as often', () => {
  const rules = { rows: 2, columns: 4, fleet: [{ size: 2 }] };
  const played = new LocalMatch({ preset: 'solo', rules, seed: 1 });
  played.play(1, { place: [['B1', 'C1']] });
  for (const fire of ['B1', 'C1']) played.play(0, { fire });
  const opening = played.moves('spectator').slice(0, -1);
  const drawn = Array.from({ length: 30 }, (_, seed) =>
    hideAfresh(played.view(0).rules, opening, 0, seeded(seed))[0].move.place.join(),
  );
  for (const ends of ['A1,B1', 'B1,C1', 'B1,B2']) {
    expect(drawn.filter((each) => each === ends).length).toBeGreaterThan(4);
  }
});
