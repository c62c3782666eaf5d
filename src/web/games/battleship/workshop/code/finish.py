for hit in board.wounded:
    for cell in board.neighbours(hit):
        if board.at(cell) == "unknown":
            return cell
