/** A projector's sheets fill the screen and never scroll. */
export type Screen = 'narrow' | 'wide' | 'projector';

/** A projector shows only as much of a list as a room can read, and turns its pages by itself. */
export function pagingOn(screen: Screen, size: number): { size?: number; turnsTo?: () => boolean } {
  return screen === 'projector' ? { size, turnsTo: () => true } : {};
}
