// NOTE
function fire(board) {
  // NOTE
  let choices = board.unknown;
  // NOTE
  const cell = choices[Math.floor(Math.random() * choices.length)];
  console.log(cell, board.wounded);
  return cell;
}
