const good = row.moves.filter((move) => !isWon(row.after(move)));
if (good.length > 0) choices = good;
