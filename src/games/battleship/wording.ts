import { other } from '../../core/seat.ts';
import { type NameCell, subject, type Wording } from '../../core/wording.ts';
import type { Speaker } from '../../messages/speaker.ts';
import { CLASS_NAMES } from './fleet-setting.ts';
import type { BattleshipTypes } from './module.ts';
import type { ShotView } from './view.ts';

/**
 * The values of a message in which grammar depends on the ship. `kind` is one of the five classes,
 * such as `Carrier`, or `sized` for a "3-ship", or else `other` for a name that somebody typed.
 */
export function shipValues(name: string): { kind: string; size: number; name: string } {
  const size = Number(/^([1-9]\d?)-ship$/.exec(name)?.[1] ?? 0);
  const kind = CLASS_NAMES.find((each) => each === name) ?? (size > 0 ? 'sized' : 'other');
  return { kind, size, name };
}

/** As a label. A standard name is translated, and any other stays as it was typed. */
export function nameShip({ t }: Speaker, name: string): string {
  const values = shipValues(name);
  return values.kind === 'other' ? name : t('game.shipLabel', values);
}

/** "B7: miss". */
export function tellShot({ t }: Speaker, shot: ShotView, nameCell: NameCell = String): string {
  const { result, ship } = shot;
  const cell = nameCell(shot.cell);
  if (result === 'sunk') return t('game.shot.sunk', { cell, ...shipValues(ship!) });
  if (result === 'hit' && ship) return t('game.shot.hitOn', { cell, ...shipValues(ship) });
  return t(`game.shot.${result}`, { cell });
}

export const wording: Wording<BattleshipTypes> = {
  moves(speaker, moves, { solo }, names) {
    const { t } = speaker;
    const who = subject(names, moves[0]!.seat);
    const told = moves
      .flatMap((move) => ('shots' in move ? move.shots : []))
      .map((shot) => tellShot(speaker, shot, names.cell));
    if (told.length === 0) return solo ? t('game.fleetHidden') : t('game.fleetPlaced', who);
    const shots = told.reduce((earlier, next) => t('game.shotsInARow', { earlier, next }));
    return t('game.firedShots', { ...who, shots });
  },
  finish({ t }, { winner, view, saysWhoWon }, names) {
    const deed = t(saysWhoWon ? 'game.fleetSunkAndWon' : 'game.fleetSunk', subject(names, winner));
    return `${deed} ${t('game.shotsTaken', { count: view.boards[other(winner)].shots.length })}`;
  },
};
