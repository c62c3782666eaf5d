for move in row.moves:
    if not row.after(move).standing:
        return move
