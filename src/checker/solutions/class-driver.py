"""Loads a candidate's Battleship class, and makes the calls that arrive on standard input."""

import __future__

import contextlib
import io
import json
import os
import sys
import traceback
import types
from pathlib import Path

MAX_PRINTED = 100_000
GUARD = 'Put a program of your own under `if __name__ == "__main__":`'
VERSION = "Python {}.{}".format(*sys.version_info)

file = Path(sys.argv[1]).resolve()
folder = file.parent
library = sys.path[1:]
fields = {}


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > MAX_PRINTED:
            raise OverflowError("it prints without end")
        return super().write(text)


def is_own(path: str) -> bool:
    return path is not None and folder in Path(path).parents and ".driver-" not in path


def add_package(name: str) -> None:
    sys.modules[name] = types.ModuleType(name)
    sys.modules[name].__path__ = [str(folder)]


def run_file(path: list) -> tuple:
    """Returns the class, and the error that the exercise's own test would have met, if any."""
    for name, module in list(sys.modules.items()):
        if is_own(getattr(module, "__file__", None)) or (folder / f"{name}.py").is_file():
            del sys.modules[name]
    # `ship`, `.ship` and `app.ship` can all be imported, wherever the download has put the files.
    sys.path[:] = path + [str(above) for above in list(folder.parents)[:2]]
    add_package("_candidate")
    if not (folder / "app").is_dir() and not (folder / "app.py").is_file():
        add_package("app")
    module = sys.modules["_candidate._solution"] = types.ModuleType("_candidate._solution")
    module.__file__, module.__package__ = str(file), "_candidate"
    # Annotations are not evaluated, as in the newest Python, so theirs may be of any version.
    code = compile(file.read_bytes(), str(file), "exec", __future__.annotations.compiler_flag)
    stop = None
    try:
        exec(code, vars(module))
    except BaseException as error:
        stop = error
    names = [name for name, value in vars(module).items() if isinstance(value, type)]
    found = sorted(name for name in names if name.lower() == "battleship")
    if not found or isinstance(stop, ImportError):
        raise stop or ImportError("the file has no class named Battleship. Give the file that has")
    if "Battleship" not in found:
        return vars(module)[found[0]], f"ImportError: the class is named {found[0]}, not Battleship"
    if stop:
        return module.Battleship, f"on import, {describe(stop)}. {GUARD}"
    return module.Battleship, None


def load() -> tuple:
    # The exercise's test runs above `app`, so there the library hides a random.py of their own.
    paths = [[str(folder), *library], [*library, str(folder)]]
    first, second = reversed(paths) if folder.name == "app" else paths
    try:
        return run_file(first)
    except Exception as error:
        with contextlib.suppress(Exception):
            return run_file(second)
        raise error


def construct(field: str, ships: list) -> dict:
    ships = [tuple(map(tuple, ship)) for ship in ships]
    try:
        fields[field] = Battleship(ships=ships)
        return {"shown": "no error", "workedAround": load_fault}
    except TypeError as error:
        if "keyword argument" not in str(error):
            raise
        fields[field] = Battleship(ships)
        return {"shown": "no error", "workedAround": f"{describe(error)}. Name the parameter ships"}


def perform(call: str, field: str = "", argument: list = ()) -> dict:
    global Battleship, load_fault
    if call == "load":
        Battleship, load_fault = load()
        return {}
    if call == "new":
        return construct(field, argument)
    if call == "fire":
        result = fields[field].fire(tuple(argument))
        return {"shown": repr(result), **({"text": result} if isinstance(result, str) else {})}
    with contextlib.redirect_stdout(Printed()) as printed:
        fields[field].print_field()
    return {"text": printed.getvalue(), "shown": printed.getvalue()}


def describe(error: BaseException) -> str:
    frames = [each for each in traceback.extract_tb(error.__traceback__) if is_own(each.filename)]
    place = ""
    if frames:
        name = "" if frames[-1].filename == str(file) else f"{Path(frames[-1].filename).name}, "
        place = f" ({name}line {frames[-1].lineno})"
    deed = {EOFError: "it reads input", SystemExit: "it exits"}.get(type(error), error)
    return f"{type(error).__name__}: {deed}".rstrip(": ") + place


def print_traceback(error: BaseException) -> None:
    frames = [each for each in traceback.extract_tb(error.__traceback__) if is_own(each.filename)]
    lines = ["Traceback (most recent call last):\n", *traceback.format_list(frames)] if frames else []
    lines += traceback.format_exception_only(type(error), error)
    os.write(2, "".join(lines).encode(errors="replace"))


def advice_on_loading(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        name = (error.name or "it").split(".")[0]
        return f"Put its file beside this one, add it with --setup `pip install {name}`, or drop the import"
    if isinstance(error, (SyntaxError, ValueError)) and any(
        sign in str(error) for sign in ("utf-8", "UTF-8", "null bytes")
    ):
        return "Save the file as UTF-8"
    if isinstance(error, (SyntaxError, ImportError)):
        newer = f"If it is written for a newer Python than {VERSION}, put that first on the PATH"
        return "" if "no class named" in str(error) else f"Mend that line. {newer}"
    return GUARD


sys.argv = [str(file)]
with open(os.dup(0), "r") as calls, open(os.dup(1), "w") as answers:
    # The class finds no input, and prints to standard error.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    for line in calls:
        request = json.loads(line)
        try:
            answer = perform(**request)
        except BaseException as error:
            print_traceback(error)
            advice = advice_on_loading(error) if request["call"] == "load" else ""
            answer = {"raised": describe(error), "advice": advice}
        print("\x1e" + json.dumps(answer), file=answers, flush=True)
