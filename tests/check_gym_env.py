"""Runs Gymnasium's checker on the example. Its argument is the path of `blocksnake`."""

import sys
import warnings

from gym_env import SnakeEnv
from gymnasium.utils.env_checker import check_env

warnings.simplefilter("error")
with SnakeEnv(program=sys.argv[1]) as env:
    check_env(env, skip_render_check=True)

    # A game that has ended leaves the next one's first state in the pipe.
    first, _ = env.reset(seed=3)
    assert [env.step(0)[1:3] for _ in range(2)] == [(0.0, False), (-1.0, True)]
    again, _ = env.reset(seed=3)
    assert (first == again).all()
