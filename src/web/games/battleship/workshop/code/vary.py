free = [line for line in board.lines(size) if not taken & set(line)]
ship = random.choice(free)
taken |= set(ship)
