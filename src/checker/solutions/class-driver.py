"""Loads a candidate's Battleship class, and makes the calls that arrive on descriptor 3."""

import contextlib
import importlib.util
import io
import json
import sys
import traceback
import types
from pathlib import Path

MAX_PRINTED = 100_000

file = Path(sys.argv[1])
fields = {}


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > MAX_PRINTED:
            raise OverflowError("it prints without end")
        return super().write(text)


def load() -> type:
    # The file is part of a package, so that `ship`, `.ship` and `app.ship` can all be imported.
    package = types.ModuleType("_candidate")
    package.__path__ = [str(file.parent)]
    spec = importlib.util.spec_from_file_location("_candidate._solution", file)
    module = importlib.util.module_from_spec(spec)
    sys.modules.update({package.__name__: package, spec.name: module})
    spec.loader.exec_module(module)
    if not hasattr(module, "Battleship"):
        raise ImportError("the file has no class named Battleship")
    return module.Battleship


def perform(call: str, field: str = "", argument: list = ()) -> dict:
    global Battleship
    if call == "load":
        Battleship = load()
        return {}
    if call == "new":
        fields[field] = Battleship([tuple(map(tuple, ship)) for ship in argument])
        return {"shown": "no error"}
    if call == "fire":
        result = fields[field].fire(tuple(argument))
        return {"shown": repr(result), **({"text": result} if isinstance(result, str) else {})}
    with contextlib.redirect_stdout(Printed()) as printed:
        fields[field].print_field()
    return {"text": printed.getvalue(), "shown": printed.getvalue()}


def describe(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(file)]
    place = f" (line {lines[-1]})" if lines else ""
    if isinstance(error, (EOFError, SystemExit)):
        deed = "reads input" if isinstance(error, EOFError) else "exits"
        advice = 'Put a program of your own under `if __name__ == "__main__":`'
        return f"{type(error).__name__}: it {deed}{place}. {advice}"
    return f"{type(error).__name__}: {error}".rstrip(": ") + place


sys.path[:1] = [str(file.parent), str(file.parent.parent)]
sys.argv = [str(file)]
with open(3, "r") as calls, open(3, "w", closefd=False) as answers:
    for line in calls:
        try:
            answer = perform(**json.loads(line))
        except BaseException as error:
            answer = {"raised": describe(error)}
        print(json.dumps(answer), file=answers, flush=True)
