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
PLAYING = '"status":{"state":"playing"'
AFTER_SHOTS = "]}]}}"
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


class Findings:
    """What a game's shots have shown so far."""

    def __init__(self, rules):
        self.rows, self.columns = rules["rows"], rules["columns"]
        self.waters = waters_of(self.rows, self.columns, tuple(rules["directions"]))
        self.states, self.shots = {}, []
        self.unknown = dict.fromkeys(self.waters.cells)
        self.afloat = list(rules["fleet"])
        self._hit_names = {}
        self._sunk_cells = 0

    def add(self, shots):
        for shot in shots:
            cell, result = self.waters.find[shot["cell"]], shot["result"]
            self.shots.append(cell)
            self.unknown.pop(cell, None)
            if result == "sunk":
                self._sink(cell, shot)
            elif result != "repeat":
                self.states[cell] = result
                if "ship" in shot:
                    self._hit_names[cell] = shot["ship"]

    def _sink(self, cell, shot):
        told = [self.waters.find[name] for name in shot.get("cells", [])]
        named = [ship for ship in self.afloat if ship["name"] == shot["ship"]]
        ship = next((each for each in named if each["size"] == len(told)), named[0])
        self.afloat.remove(ship)
        self._sunk_cells += ship["size"]
        self.states[cell] = "hit"
        for each in told or self._surely_sunk(cell, ship):
            self.states[each] = "sunk"
            self.unknown.pop(each, None)

    def _surely_sunk(self, cell, ship):
        """Where the rules do not show a wreck, the cells that it covers however it lay."""
        struck = [each for each, state in self.states.items() if state in ("hit", "sunk")]
        if len(struck) == self._sunk_cells:
            return struck
        name = ship["name"]
        own = {at for at in struck if self.states[at] == "hit" and self._hit_names.get(at, name) == name}
        ways = [set(line) for line in self.waters.lines(ship["size"]) if cell in line and own.issuperset(line)]
        return set.intersection(*ways) if ways else [cell]


class Board:
    """The other side's waters, as far as the bot's shots have shown them. All of it is a copy."""

    def __init__(self, line, findings, aimed=()):
        self._line, self._waters = line, findings.waters
        self._states = {**dict.fromkeys(aimed, "aimed"), **findings.states}
        self.rows, self.columns = findings.rows, findings.columns
        self.cells, self.shots = list(self._waters.cells), list(findings.shots)
        self.unknown = [cell for cell in findings.unknown if cell not in aimed] if aimed else list(findings.unknown)
        self.wounded = [cell for cell, state in self._states.items() if state == "hit"]
        self.ships_left = [ship["size"] for ship in findings.afloat]

    @functools.cached_property
    def match(self):
        return json.loads(self._line)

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


class Player:
    """Answers the lines of the protocol with a bot's functions."""

    def __init__(self, bot):
        self.bot = bot
        self._head = self._view = self._match = self._findings = None

    def answer(self, line):
        """None, if the game is over."""
        if not self._read_new_shots(line):
            self._read_all(line)
        match = self._match
        if match["status"]["state"] == "over":
            return None
        if match["game"] == "kayles":
            row = Row(match["view"]["row"], match["rules"]["lastPin"] == "wins")
            return json.dumps({"knock": pins_of(function_of(self.bot, "knock")(row))})
        fire = function_of(self.bot, "fire")
        if match["view"]["phase"] == "placing":
            return json.dumps({"place": place(self.bot, Board(line, self._findings))})
        aimed = []
        for _ in range(match["view"]["volley"]):
            board = Board(line, self._findings, aimed)
            aimed.append(board._known(fire(board)))
        return json.dumps({"fire": [cell.name for cell in aimed]})

    def _read_all(self, line):
        match = self._match = json.loads(line)
        self._head = None
        if match["game"] == "battleship":
            self._findings = Findings(match["rules"])
            self._findings.add(match["view"]["boards"][1 - match["you"]]["shots"])
            head, found, _ = line.partition('"you":0,"revision":')
            if found and PLAYING in line and line.endswith(AFTER_SHOTS):
                self._head, self._view = head + found, view_in(line)

    def _read_new_shots(self, line):
        """In a mark's games a line mostly adds one shot to the last, and reading it all took half the time."""
        if not (self._head and line.startswith(self._head) and PLAYING in line and line.endswith(AFTER_SHOTS)):
            return False
        view = view_in(line)
        if not view.startswith(self._view):
            return False
        self._findings.add(json.loads(f"[{view[len(self._view) :].lstrip(',')}]"))
        self._view = view
        return True


def view_in(line):
    """The text of the view, up to seat 0's last shot."""
    return line[line.index('"view":') : -len(AFTER_SHOTS)]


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
        player = Player(run_file(path, "bot"))
        for line in sys.stdin.buffer:
            move = player.answer(line.decode().rstrip())
            sys.stderr.flush()
            if move:
                print(move, file=moves, flush=True)
    except Exception as error:
        sys.exit(own_traceback(error))


if __name__ == "__main__":
    main(sys.argv[1])
