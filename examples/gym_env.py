"""Blocksnake as a Gymnasium environment. One `blocksnake sim` plays all of its games.

pip install gymnasium
python3 examples/gym_env.py
"""

import json
import subprocess
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

Observation = NDArray[np.int8]
HEAD, BODY, FOOD = range(3)


class SnakeEnv(gymnasium.Env[Observation, np.int64]):
    """The observation is three planes of the board. An action is up, right, down or left."""

    def __init__(self, width: int = 10, height: int = 10, program: str = "blocksnake") -> None:
        self.shape = (3, height, width)
        self.observation_space = gymnasium.spaces.MultiBinary(self.shape)
        self.action_space = gymnasium.spaces.Discrete(4)
        self.sim = subprocess.Popen(
            [program, "sim", "--board", f"{width}x{height}", "--games", str(2**60)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.state = self.read()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.send(f"reset {self.np_random.integers(2**53)}")
        return self.observe(), {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        score = self.state["snakes"][0]["score"]
        self.send("URDL"[action])
        status = self.state["status"]
        has_crashed = status not in ("playing", "won")
        reward = -1.0 if has_crashed else float(self.state["snakes"][0]["score"] - score)
        return self.observe(), reward, status != "playing", False, {"status": status}

    def close(self) -> None:
        if self.sim.poll() is None:
            self.sim.communicate()

    def send(self, line: str) -> None:
        print(line, file=self.sim.stdin, flush=True)
        self.state = self.read()
        if self.state["status"] != "playing":
            # `sim` has gone on to the next seed, and `reset` will replace that game.
            self.read()

    def read(self) -> Any:
        assert self.sim.stdout is not None
        return json.loads(self.sim.stdout.readline())

    def observe(self) -> Observation:
        planes = np.zeros(self.shape, np.int8)
        body = self.state["snakes"][0]["body"]
        for plane, cells in [(HEAD, body[:1]), (BODY, body[1:]), (FOOD, self.state["food"])]:
            for x, y in cells:
                planes[plane, y, x] = 1
        return planes


if __name__ == "__main__":
    with SnakeEnv() as env:
        for game in range(5):
            env.reset(seed=game)
            steps = 1
            while not env.step(env.action_space.sample())[2]:
                steps += 1
            print(f"game {game}: {steps} steps at random")
