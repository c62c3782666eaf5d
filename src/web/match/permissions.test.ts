import { expect, test } from 'vitest';
import { LocalMatch } from '../../match/local-match.ts';
import { permissionsAt } from './permissions.ts';
import { viewpointOf } from './viewpoint.ts';

/** Both fleets are placed, and then seats 0, 1, 0 and 1 fire: seat 0 is to move, at ply 6. */
function battle(rules) {
  const match = new LocalMatch({ preset: 'classic', rules, seed: 1, first: 0 });
  for (const seat of [0, 1]) match.play(seat, { place: 'random' });
  for (const [turn, fire] of ['A1', 'A1', 'B1', 'B1'].entries()) match.play(turn % 2, { fire });
  return match;
}

const none = undefined;

test.each([
  ['one seat moves in the present', { held: [0], ply: 6 }, 0, none],
  ['the other seat waits', { held: [1], ply: 6 }, none, none],
  ['an earlier turn of ours can be played', { held: [0], ply: 4 }, 0, 4],
  ['an earlier move of ours can be taken back', { held: [0], ply: 5 }, none, 4],
  ['placing is gone back to, not done in passing', { held: [0], ply: 0 }, none, 0],
  ['nothing, where moves stand', { held: [0], ply: 4, rewind: false }, none, none],
  ['a spectator only looks', { held: [], ply: 4 }, none, none],
  ['at one screen, the mover’s own earlier turn', { held: [0, 1], ply: 4 }, 0, 4],
  [
    'at one screen, not the turn of whoever is behind the curtain',
    { held: [0, 1], ply: 5 },
    none,
    5,
  ],
  ['on open boards, either turn', { held: [0, 1], ply: 5, rules: { openBoards: true } }, 1, 5],
])('%s', (_, { held, ply, rules, rewind = true }, actor, rewindTo) => {
  const match = battle(rules);
  const viewers = held.length > 0 ? held : ['spectator'];
  const viewpoint = viewpointOf(viewers.map((viewer) => match.view(viewer)));
  const viewer = viewers[viewpoint.shown];
  const present = { ...match.view(viewer), rewind };
  expect(permissionsAt(match.view(viewer, ply), present, match.moves(viewer), viewpoint)).toEqual({
    actor,
    rewindTo,
  });
});
