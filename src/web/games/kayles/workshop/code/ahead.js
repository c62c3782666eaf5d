for (const move of row.moves) {
  if (row.after(move).standing.length === 0) return move;
}
