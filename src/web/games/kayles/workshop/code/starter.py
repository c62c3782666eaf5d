import random


# NOTE
def knock(row):
    # NOTE
    choices = row.moves
    # NOTE
    move = random.choice(choices)
    print(row, move)
    return move
