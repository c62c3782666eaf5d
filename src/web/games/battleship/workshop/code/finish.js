for (const hit of board.wounded) {
  for (const cell of board.neighbours(hit)) {
    if (board.at(cell) === 'unknown') return cell;
  }
}
