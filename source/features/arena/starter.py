#!/usr/bin/env python3
# A Battleboats bot. Try it with: blindshot arena "python3 bot.py"
import random
import sys

targets = []  # The cells not yet shot. The last one is next.


def new_game(size):
    # To improve: every boat longer than 1 covers a cell where x + y is even.
    targets[:] = [(x, y) for x in range(size) for y in range(size)]
    random.shuffle(targets)


def on_hit(x, y):
    # Shoot its neighbours next. To improve: follow a line of hits, and stop at "sunk".
    targets.sort(key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y) == 1)


def answer(*words):
    # Without the flush, the arena would never see the answer.
    print(*words, flush=True)


for line in sys.stdin:
    word, *rest = line.split() or [""]
    if word == "game":  # game SIZE LENGTH...
        new_game(int(rest[0]))
    elif word == "place":  # Or give X Y H or X Y V for each boat.
        answer("random")
    elif word == "shoot":
        answer(*targets.pop())
    elif word == "hit":  # hit X Y
        on_hit(int(rest[0]), int(rest[1]))
    # Skip any other line. For debugging, print with file=sys.stderr.
