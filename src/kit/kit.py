"""Turns a file that defines fire(board) or knock(row) into a bot: python3 kit.py bot.py

kit.mjs does the same for JavaScript, and docs/workshop.md describes what both offer.
"""
import collections
import functools
import json
import os
import re
import sys
import traceback
import types

STEPS = {"horizontal": [(0, 1)], "vertical": [(1, 0)], "diagonal": [(1, 1), (1, -1)]}
TRACED_FRAMES = 10
SENTENCES = {
    "no-function": "This game needs a function called {}.",
    "not-a-cell": "{} is not a cell of the board.",
    "not-a-fleet": "place must return a list of ships, each a list of cells, and not {}.",
    "not-pins": "{} is neither a pin nor a list of pins.",
}


class Mistake(Exception):
    """A wrong use of the kit. The workshop words it from its code."""

    def __init__(self, code, value):
        self.code, self.value = code, value[:80]
        super().__init__(SENTENCES[code].format(self.value))


class Cell(collections.namedtuple("Cell", "row column")):
    __slots__ = ()

    @property
    def name(self):
        return f"{chr(ord('A') + self.column)}{self.row + 1}"

    def __repr__(self):
        return self.name


class Waters:
    """What is the same in every position under one set of rules."""

    def __init__(self, rows, columns, directions):
        self.cells = [Cell(row, column) for row in range(rows) for column in range(columns)]
        self.find = {key: cell for cell in self.cells for key in (cell, cell.name)}
        self.steps = [step for direction in directions for step in STEPS[direction]]
        self.lines = functools.lru_cache(None)(self._lines)
        self.neighbours = functools.lru_cache(None)(self._neighbours)

    def _lines(self, size):
        lines = (
            tuple(self.find.get((row + down * at, column + across * at)) for at in range(size))
            for row, column in self.cells
            for down, across in (self.steps if size > 1 else self.steps[:1])
        )
        return [line for line in lines if all(line)]

    def _neighbours(self, cell):
        near = (
            self.find.get((cell.row + down * way, cell.column + across * way))
            for down, across in self.steps
            for way in (-1, 1)
        )
        return sorted(filter(None, near))


waters_of = functools.lru_cache(None)(Waters)


class Board:
    """The other side's waters, as far as the bot's shots have shown them."""

    def __init__(self, match, aimed=()):
        rules = match["rules"]
        self.match, self.rows, self.columns = match, rules["rows"], rules["columns"]
        self._waters = waters_of(self.rows, self.columns, tuple(rules["directions"]))
        self._states = states = dict.fromkeys(aimed, "aimed")
        self._afloat = list(rules["fleet"])
        self._hit_names = {}
        self._sunk_cells = 0
        self.shots = []
        find = self._waters.find
        for shot in match["view"]["boards"][1 - match["you"]]["shots"]:
            cell, result = find[shot["cell"]], shot["result"]
            self.shots.append(cell)
            if result == "sunk":
                self._sink(cell, shot)
            elif result != "repeat":
                states[cell] = result
                if "ship" in shot:
                    self._hit_names[cell] = shot["ship"]
        self.cells = list(self._waters.cells)
        self.unknown = [cell for cell in self.cells if cell not in states]
        self.wounded = [cell for cell, state in states.items() if state == "hit"]
        self.ships_left = [ship["size"] for ship in self._afloat]

    @functools.cached_property
    def grid(self):
        states = [self._states.get(cell, "unknown") for cell in self._waters.cells]
        return [states[start : start + self.columns] for start in range(0, len(states), self.columns)]

    def cell(self, row, column):
        return self._waters.find.get((row, column))

    def at(self, cell):
        # Counting asks this thousands of times for a move.
        if type(cell) is Cell:
            return self._states.get(cell, "unknown")
        return self.at(self._known(cell))

    def neighbours(self, cell):
        return list(self._waters.neighbours(self._known(cell)))

    def lines(self, size):
        return list(self._waters.lines(size))

    def __repr__(self):
        signs = {"unknown": ".", "miss": "o", "hit": "X", "sunk": "#", "aimed": "?"}
        return "\n".join(" ".join(signs[state] for state in row) for row in self.grid)

    def _known(self, cell):
        key = cell.upper() if isinstance(cell, str) else cell
        try:
            return self._waters.find[tuple(key) if isinstance(key, list) else key]
        except (KeyError, TypeError):
            raise Mistake("not-a-cell", repr(cell)) from None

    def _sink(self, cell, shot):
        told = [self._waters.find[name] for name in shot.get("cells", [])]
        named = [ship for ship in self._afloat if ship["name"] == shot["ship"]]
        ship = next((each for each in named if each["size"] == len(told)), named[0])
        self._afloat.remove(ship)
        self._sunk_cells += ship["size"]
        self._states[cell] = "hit"
        self._states.update(dict.fromkeys(told or self._surely_sunk(cell, ship), "sunk"))

    def _surely_sunk(self, cell, ship):
        """Where the rules do not show a wreck, the cells that it covers however it lay."""
        struck = [each for each, state in self._states.items() if state in ("hit", "sunk")]
        if len(struck) == self._sunk_cells:
            return struck
        name = ship["name"]
        own = {at for at in struck if self._states[at] == "hit" and self._hit_names.get(at, name) == name}
        ways = [set(line) for line in self._waters.lines(ship["size"]) if cell in line and own.issuperset(line)]
        return set.intersection(*ways) if ways else [cell]


class Row:
    """A row of pins. Two that stand alike are equal, so a dict can remember them."""

    def __init__(self, text, last_pin_wins):
        self.text, self.last_pin_wins = text, last_pin_wins

    @property
    def standing(self):
        return [pin for pin, sign in enumerate(self.text) if sign == "!"]

    @property
    def groups(self):
        return [list(range(*group.span())) for group in re.finditer("!+", self.text)]

    @property
    def moves(self):
        pairs = [(pin, pin + 1) for pin in self.standing if self.text[pin + 1 : pin + 2] == "!"]
        return [(pin,) for pin in self.standing] + pairs

    def after(self, move):
        pins = pins_of(move)
        text = "".join("x" if pin in pins else sign for pin, sign in enumerate(self.text))
        return Row(text, self.last_pin_wins)

    def __repr__(self):
        return self.text

    def __eq__(self, other):
        return isinstance(other, Row) and vars(self) == vars(other)

    def __hash__(self):
        return hash(self.text)


def pins_of(move):
    pins = list(move) if isinstance(move, (list, tuple)) else [move]
    if not all(type(pin) is int for pin in pins):
        raise Mistake("not-pins", repr(move))
    return pins


def function_of(bot, name):
    if not callable(getattr(bot, name, None)):
        raise Mistake("no-function", name)
    return getattr(bot, name)


def place(bot, board):
    ships = bot.place(board) if callable(getattr(bot, "place", None)) else None
    if ships is None:
        return "random"
    if not isinstance(ships, (list, tuple)) or not all(type(ship) in (list, tuple) and ship for ship in ships):
        raise Mistake("not-a-fleet", repr(ships))
    in_order = [sorted(map(board._known, ship)) for ship in ships]
    return [[ship[0].name, ship[-1].name] for ship in in_order]


def answer(bot, match):
    if match["game"] == "kayles":
        row = Row(match["view"]["row"], match["rules"]["lastPin"] == "wins")
        return {"knock": pins_of(function_of(bot, "knock")(row))}
    fire = function_of(bot, "fire")
    if match["view"]["phase"] == "placing":
        return {"place": place(bot, Board(match))}
    aimed = []
    for _ in range(match["view"]["volley"]):
        board = Board(match, aimed)
        aimed.append(board._known(fire(board)))
    return {"fire": [cell.name for cell in aimed]}


def run_file(path, name):
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = path
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    exec(code, vars(module))
    return module


def own_traceback(error, *hidden):
    """An error as Python prints it, without the lines of this file and of the hidden ones."""
    report = traceback.TracebackException.from_exception(error, limit=-TRACED_FRAMES)
    report.stack[:] = [frame for frame in report.stack if frame.filename not in (__file__, *hidden)]
    return "".join(report.format())


def main(path):
    # Moves keep standard output to themselves, and whatever the bot prints goes to standard error.
    moves = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stderr.reconfigure(encoding="utf-8")
    sys.stdout = sys.stderr
    sys.argv = [path]
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    try:
        bot = run_file(path, "bot")
        for line in sys.stdin.buffer:
            match = json.loads(line)
            if match["status"]["state"] != "over":
                move = json.dumps(answer(bot, match))
                sys.stderr.flush()
                print(move, file=moves, flush=True)
    except Exception as error:
        sys.exit(own_traceback(error))


if __name__ == "__main__":
    main(sys.argv[1])
