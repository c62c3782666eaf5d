"""Runs bot.py inside Pyodide, through the kit or as a program that reads standard input."""
import builtins
import contextlib
import io
import json
import linecache
import os
import random
import sys
import time
import traceback

import kit
from pyodide.ffi import run_sync

PATH = "bot.py"
open_file, read_file, really_sleep = open, os.read, time.sleep


def ending_of(error):
    with contextlib.suppress(Exception):
        sys.stderr.flush()
    if isinstance(error, SystemExit):
        return {"kind": "exited"}
    if isinstance(error, MemoryError):
        ending = {"kind": "memory"}
    elif isinstance(error, kit.Mistake):
        ending = {"kind": error.code, "value": error.value}
    elif isinstance(error, ModuleNotFoundError):
        ending = {"kind": "no-module", "value": error.name}
    else:
        trace = kit.own_traceback(error, __file__)
        ending = {"kind": "error", "value": type(error).__name__, "trace": trace}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == PATH]
    if isinstance(error, SyntaxError) and error.filename == PATH:
        lines = [error.lineno]
    return {**ending, "line": lines[-1]} if lines else ending


def prepare(source):
    with open_file(PATH, "w", encoding="utf-8", errors="replace") as file:
        file.write(source)
    linecache.clearcache()
    # Every start from one snapshot would otherwise draw the same numbers.
    random.seed()
    sys.argv = [PATH]
    sys.stderr = open_file(2, "w", 1, "utf-8", "backslashreplace", closefd=False)


def answerer(source, end, seconds_per_move):
    """The function from a line to its answer."""
    prepare(source)
    sys.stdout = sys.stderr
    player, slept = None, 0

    def sleep(seconds):
        """Nobody watches a bot as it thinks, so a pause is made only if it costs the game."""
        nonlocal slept
        really_sleep(min(seconds, 0))  # It refuses what is no length of time.
        slept += seconds
        if slept >= seconds_per_move:
            owed, slept = slept, 0
            really_sleep(owed)

    time.sleep = sleep

    def answer(line):
        nonlocal player, slept
        try:
            slept = 0
            player = player or kit.Player(kit.run_file(PATH, "bot"))
            move = player.answer(line)
            sys.stderr.flush()
            return move
        except BaseException as error:
            end(json.dumps(ending_of(error)))

    return answer


class Input(io.RawIOBase):
    """Holds the whole program still until the page sends the next line."""

    def __init__(self, next_line):
        self.next_line, self.unread = next_line, b""

    def readable(self):
        return True

    def readinto(self, buffer):
        self.unread = self.unread or (run_sync(self.next_line()) + "\n").encode()
        piece, self.unread = self.unread[: len(buffer)], self.unread[len(buffer) :]
        buffer[: len(piece)] = piece
        return len(piece)


def run_program(source, next_line, end):
    prepare(source)
    stdin = sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(next_line)), "utf-8")
    # It is buffered as a pipe is, so a bot that forgets to flush fails here as it would in a league.
    sys.stdout = open_file(1, "w", encoding="utf-8", closefd=False)

    def open_any(file, mode="r", *rest, **options):
        if file in (0, "/dev/stdin"):
            return stdin.buffer if "b" in mode else stdin
        return open_file(file, mode, *rest, **options)

    builtins.open = io.open = open_any
    os.read = lambda number, size: stdin.buffer.read1(size) if number == 0 else read_file(number, size)
    try:
        kit.run_file(PATH, "__main__")
        sys.stdout.flush()
        sys.exit()
    except BaseException as error:
        end(json.dumps(ending_of(error)))
