good = [move for move in row.moves if not is_won(row.after(move))]
choices = good or row.moves
