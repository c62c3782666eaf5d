"""A Regatta bot: it reads a match on each line, and prints a move. This one plays at random."""
import json
import random
import string
import sys


def choose(match):
    rules, view = match["rules"], match["view"]
    if match["game"] == "kayles":
        standing = [number for number, pin in enumerate(view["row"]) if pin == "!"]
        return {"knock": [random.choice(standing)]}
    if view["phase"] == "placing":
        return {"place": "random"}

    # A shot that sinks a ship may list all of the wreck's cells.
    shots = view["boards"][1 - match["you"]]["shots"]
    tried = {cell for shot in shots for cell in shot.get("cells", [shot["cell"]])}
    columns = string.ascii_uppercase[: rules["columns"]]
    cells = [f"{column}{row + 1}" for column in columns for row in range(rules["rows"])]
    untried = [cell for cell in cells if cell not in tried]
    return {"fire": random.sample(untried, view["volley"])}


# Standard output is for moves alone: debug with print(..., file=sys.stderr).
for line in sys.stdin.buffer:
    match = json.loads(line)
    if match["status"]["state"] != "over":
        print(json.dumps(choose(match)), flush=True)  # Without flush, the move is never sent.
