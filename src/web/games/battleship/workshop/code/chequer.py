dark = [c for c in board.unknown if (c.row + c.column) % 2 == 0]
choices = dark or board.unknown
