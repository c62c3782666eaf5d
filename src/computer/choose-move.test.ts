import { describe, expect, test } from 'vitest';
import { sized } from '../../test/support/sized.ts';
import { games, PRESET_NAMES, presets } from '../games/catalog.ts';
import { LocalMatch } from '../match/local-match.ts';
import { LEVELS } from '../match/log.ts';
import { chooseMove } from './choose-move.ts';

function playOut(match, levels, seed) {
  while (match.status.state === 'playing') {
    const [seat] = match.status.toMove;
    const move = chooseMove(match.view(seat), { level: levels[seat], seed: `${seed} ${seat}` });
    expect(match.play(seat, move)).toMatchObject({ ok: true });
  }
  return match.status;
}

/** Its look-ahead takes a second a game on a large board. */
const QUICK_FOR_EXPERT = PRESET_NAMES.filter(
  (name) => !/^(contest|tabletop|solo|trio)$/.test(name),
);

describe.each(LEVELS)('%s', (level) => {
  const ownPresets = level === 'expert' ? sized(QUICK_FOR_EXPERT, PRESET_NAMES) : PRESET_NAMES;
  test.each(ownPresets)('plays %s to the end', (preset) => {
    const { reason } = playOut(new LocalMatch({ preset, seed: 1 }), [level, 'medium'], preset);
    expect(games[presets[preset].game].reasons).toContain(reason);
  });
});

describe('a turn without a move', () => {
  const classic = () => new LocalMatch({ preset: 'classic', seed: 1, first: 0 });
  const bare = ({ game, rules, you, view }) => ({ game, rules, you, view });

  test('of a spectator', () => {
    expect(() => chooseMove(classic().view('spectator'))).toThrow('A spectator has no move');
  });

  test('of a seat that has placed, or waits for a shot', () => {
    const match = classic();
    match.play(1, { place: 'random' });
    expect(() => chooseMove(bare(match.view(1)))).toThrow('its fleet is already placed');
    match.play(0, { place: 'random' });
    expect(() => chooseMove(match.view(1))).toThrow('Seat 1 has no move: it is not its turn.');
  });

  test('of the shooter in a solo game, before the fleet is placed', () => {
    const match = new LocalMatch({ preset: 'solo', seed: 1 });
    expect(() => chooseMove(bare(match.view(0)))).toThrow('it is not its turn');
  });

  test.each(['quick', 'kayles'])('after a game of %s', (preset) => {
    const match = new LocalMatch({ preset, seed: 1 });
    playOut(match, ['easy', 'easy'], 1);
    expect(() => chooseMove(match.view(0))).toThrow('the game is over');
    expect(() => chooseMove(bare(match.view(0)))).toThrow('the game is over');
  });

  test('at an unknown level, of an unknown game, or that is no turn', () => {
    const turn = classic().view(0);
    expect(() => chooseMove(turn, { level: 'brutal' })).toThrow(
      'There is no level "brutal". Use easy, medium, hard or expert.',
    );
    expect(() => chooseMove({ ...turn, game: 'chess' })).toThrow('There is no game "chess"');
    expect(() => chooseMove(turn.view)).toThrow('A turn is { game, rules, you, view }');
  });
});
