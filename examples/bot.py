"""A bot for `blocksnake arena`: it heads for the nearest food, and never into anything.

blocksnake arena --bot "python3 examples/bot.py" --bot easy
"""

import json
import sys
from typing import Any

WAYS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


def choose(state: dict[str, Any]) -> str:
    width, height = state["board"]
    head_x, head_y = state["snakes"][0]["body"][0]
    bodies = [cell for snake in state["snakes"] for cell in snake["body"]]
    taken = bodies + state.get("walls", [])

    def cost(way: str) -> tuple[bool, int]:
        x, y = head_x + WAYS[way][0], head_y + WAYS[way][1]
        is_safe = 0 <= x < width and 0 <= y < height and [x, y] not in taken
        distances = [abs(x - fx) + abs(y - fy) for fx, fy in state["food"]]
        return not is_safe, min(distances, default=0)

    return min(WAYS, key=cost)


for line in sys.stdin:
    state = json.loads(line)
    if state["status"] != "playing":
        break
    print(choose(state), flush=True)
