/** Neighbours pair up, and an odd last player has the bye. */
export function pairRound<T>(players: readonly T[]): { pairs: [T, T][]; bye: T | undefined } {
  const pairs: [T, T][] = [];
  for (let index = 1; index < players.length; index += 2) {
    pairs.push([players[index - 1]!, players[index]!]);
  }
  return { pairs, bye: players[pairs.length * 2] };
}
