import random


# NOTE
def fire(board):
    # NOTE
    choices = board.unknown
    # NOTE
    cell = random.choice(choices)
    print(cell, board.wounded)
    return cell
