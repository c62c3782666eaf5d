for (const size of board.shipsLeft) {
  for (const line of board.lines(size)) {
    const states = line.map((cell) => board.at(cell));
    if (!states.includes('miss') && !states.includes('sunk')) {
      // ...
    }
  }
}
