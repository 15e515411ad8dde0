"""Follows hints with whichever engine is on the path, so that releases can be compared.

Arguments: draw, passes (0 for unlimited), first deal, count. It prints a list of results as JSON.
"""

import json
import sys
import time
from multiprocessing import Pool

from klondike import Game, Rules, hint


def follow(task: tuple[int, int, int]) -> tuple[float, str]:
    """The seconds that a game took, and its record."""
    draw, passes, number = task
    start = time.process_time()
    game = Game.deal(number, Rules(draw, passes or None, "standard"))
    while advice := hint(game):
        game.push(advice.move)
    return time.process_time() - start, game.record()


if __name__ == "__main__":
    cards, trips, first, count = map(int, sys.argv[1:])
    with Pool() as pool:
        print(json.dumps(pool.map(follow, [(cards, trips, first + n) for n in range(count)], 5)))
