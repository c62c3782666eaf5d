/** What is stored for a player who gave no name. It is data, which each reader's page words for itself. */
export const DEFAULT_NAMES = {
  captain: 'Captain',
  guest: 'Guest',
  firstPlayer: 'Player 1',
  secondPlayer: 'Player 2',
  fleet: 'The fleet',
} as const;
