// NOTE
function knock(row) {
  // NOTE
  let choices = row.moves;
  // NOTE
  const move = choices[Math.floor(Math.random() * choices.length)];
  console.log(row, move);
  return move;
}
