function isWon(row) {
  if (row.standing.length === 0) return !row.lastPinWins;
  return row.moves.some((move) => !isWon(row.after(move)));
}
