for size in board.ships_left:
    for line in board.lines(size):
        states = [board.at(cell) for cell in line]
        if "miss" not in states and "sunk" not in states:
            ...
