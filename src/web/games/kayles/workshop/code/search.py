def is_won(row):
    if not row.standing:
        return not row.last_pin_wins
    return any(not is_won(row.after(move)) for move in row.moves)
