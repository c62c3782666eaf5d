function place(board) {
  return [['A1', 'A5'], ['C1', 'F1'], ['J2', 'J4'], ['C10', 'E10'], ['J9', 'J10']];
}
