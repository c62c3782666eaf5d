import { expect, it } from 'vitest';
import { chooseMove } from '../computer/choose-move.ts';
import { PRESET_NAMES } from '../games/catalog.ts';
import { LocalMatch } from '../match/local-match.ts';
import { matchJson } from './match-json.ts';

it.each(PRESET_NAMES)('writes every view of a game of %s as it is', (preset) => {
  const match = new LocalMatch({ preset, seed: 1, names: ['"},', '\\'] });
  for (;;) {
    for (const view of [0, 1, 'spectator'].map((viewer) => match.view(viewer))) {
      expect(JSON.parse(matchJson(view))).toEqual(view);
    }
    if (match.status.state === 'over') break;
    const [seat] = match.status.toMove;
    match.play(seat, chooseMove(match.view(seat), { level: 'medium', seed: seat }));
  }
});
