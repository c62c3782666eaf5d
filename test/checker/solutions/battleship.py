"""A right solution that shares no code or symbol with Regatta."""


class Battleship:
    shots = []

    def __init__(self, ships):
        self.shots = []
        self.ships = [self.decks(*ship) for ship in ships]
        assert sorted(map(len, self.ships)) == [1, 1, 1, 1, 2, 2, 2, 3, 3, 4]
        taken = set()
        for ship in self.ships:
            assert taken.isdisjoint(ship)
            taken |= {(r + i, c + j) for r, c in ship for i in (-1, 0, 1) for j in (-1, 0, 1)}

    def decks(self, start, end):
        if start[0] == end[0]:
            return [(start[0], column) for column in range(start[1], end[1] + 1)]
        return [(row, start[1]) for row in range(start[0], end[0] + 1)]

    def sunk(self, ship):
        return set(ship) <= set(self.shots)

    def fire(self, location):
        print("Firing at", location)
        if location in self.shots:
            return "Again?"
        self.shots.append(location)
        for ship in self.ships:
            if location in ship:
                return "Sunk!" if self.sunk(ship) else "Hit!"
        return "Miss!"

    def symbol(self, cell):
        for ship in self.ships:
            if cell in ship:
                return "#" if self.sunk(ship) else "+" if cell in self.shots else "O"
        return " "

    def print_field(self):
        print(" ", *range(10))
        for row in range(10):
            print(row, "|".join(self.symbol((row, column)) for column in range(10)))
