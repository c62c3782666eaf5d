import { other } from '../../core/seat.ts';
import { subject, type Wording } from '../../core/wording.ts';
import type { KaylesTypes } from './module.ts';

export const wording: Wording<KaylesTypes> = {
  moves({ t, list }, moves, _, names) {
    const pins = moves.flatMap(({ move }) => move.knock).map(String);
    const who = subject(names, moves[0]!.seat);
    return t('game.knockedDown', { ...who, count: pins.length, pins: list(pins) });
  },
  finish({ t }, { winner, rules: { lastPin }, saysWhoWon }, names) {
    const who = subject(names, lastPin === 'wins' ? winner : other(winner));
    return t(saysWhoWon ? `game.lastPinTaken.${lastPin}` : 'game.lastPinTaken', who);
  },
};
