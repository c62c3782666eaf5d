"""A solution that shares no code or symbol with Regatta. It is right unless FLAW names a mistake."""

FLAW = ""


class Battleship:
    shots = []

    def __init__(self, ships):
        if FLAW != "shares shots":
            self.shots = []
        self.ships = [self.decks(*ship) for ship in ships]
        sizes = sorted(map(len, self.ships))
        if FLAW == "counts only ships":
            assert len(sizes) == 10
        elif FLAW != "ships too short":
            assert sizes == [1, 1, 1, 1, 2, 2, 2, 3, 3, 4]
        for index, ship in enumerate(self.ships):
            for other in self.ships[:index]:
                assert not any(self.touch(one, two) for one in ship for two in other)

    def decks(self, start, end):
        stop = 0 if FLAW == "ships too short" and start != end else 1
        if start[0] == end[0]:
            return [(start[0], column) for column in range(start[1], end[1] + stop)]
        return [(row, start[1]) for row in range(start[0], end[0] + stop)]

    def touch(self, one, two):
        gaps = [abs(a - b) for a, b in zip(one, two)]
        if FLAW == "wraps around":
            gaps = [min(gap, 10 - gap) for gap in gaps]
        return (sum(gaps) if FLAW == "corners may touch" else max(gaps)) <= 1

    def sunk(self, ship):
        own = [shot for shot in self.shots if shot in ship]
        if FLAW == "counts repeats":
            return len(own) >= len(ship)
        if FLAW == "sinks at the stern":
            return ship[-1] in own
        if FLAW == "one deck is only hit" and len(ship) == 1:
            return False
        return set(own) == set(ship)

    def fire(self, location):
        print("Firing at", location)
        location = location[::-1] if FLAW == "swaps the axes" else location
        self.shots.append(location)
        for ship in self.ships:
            if location in ship:
                return "Sunk!" if self.sunk(ship) else "Hit!"
        return None if FLAW == "a miss is None" else "Miss!"

    def symbol(self, cell):
        for ship in self.ships:
            if cell in ship and self.sunk(ship) and FLAW != "prints no wrecks":
                return "#"
            if cell in ship:
                return "+" if cell in self.shots else "O"
        return " "

    def print_field(self):
        for row in range(10):
            print(row, "|".join(self.symbol((row, column)) for column in range(10)))
