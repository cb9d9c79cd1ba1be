"""Runs of a bot under a mod, and the command line that the balance scripts share."""

import argparse
import json
import math
import os
import statistics
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable

STOCK = Path(__file__).parents[2] / "blueprints"


@dataclass
class Sample:
    runs: int = 0
    scores: list[int] = field(default_factory=list)  # of the wins

    @property
    def rate(self) -> float:
        return 100 * len(self.scores) / self.runs

    @property
    def variance(self) -> float:
        """With two more wins and losses, so that runs which all end alike do not look certain."""
        share = (len(self.scores) + 2) / (self.runs + 4)
        return share * (1 - share) / (self.runs + 4)

    @property
    def score(self) -> float:
        return statistics.median(self.scores or [0]) / 1000

    def against(self, other: "Sample") -> str:
        margin = 196 * math.sqrt(self.variance + other.variance)
        return (
            f"{self.rate:5.1f}% won, {self.rate - other.rate:+5.1f} +-{margin:2.0f};"
            f" median score {self.score:3.0f} s, {self.score - other.score:+4.0f}"
        )


class Trial:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.missed = 0

    def simulate(self, mod: str, first: int, count: int, *flags: str) -> str:
        options = self.options
        command = [options.game, "simulate", "--policy", options.policy, *flags]
        numbers = {"seed": first, "count": count, "curse": options.curse, "jobs": options.jobs}
        command += [f"--{name}={number}" for name, number in numbers.items()]
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "trial.xml")
            path.write_text(f"<blueprints>{mod}</blueprints>")
            command += ["--blueprints", str(path)]
            return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def sample(self, mod: Callable[[], str], batch: int = 0) -> Sample:
        """Plays seeds from the first, with a fresh mod for each batch of them."""
        sample = Sample(self.options.runs)
        batch = batch or sample.runs
        for done in range(0, sample.runs, batch):
            sample.scores += self.scores(mod(), done, min(batch, sample.runs - done))
        return sample

    def scores(self, mod: str, skipped: int, count: int) -> list[int]:
        """Of the runs that are won."""
        lines = self.simulate(mod, self.options.seed + skipped, count, "--json").splitlines()
        return [run["score"] for run in map(json.loads, lines) if run["state"] == "won"]

    def judge(self, line: str, holds: bool) -> None:
        print(line if holds else f"{line}  MISSED", flush=True)
        self.missed += not holds


def main(description: str, policy: str, *steps: Callable[[Trial], None]) -> int:
    parts = {part.__name__: part for part in steps}
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("parts", nargs="*", help="all of them, if none is named")
    parser.add_argument("--runs", type=int, default=300, help="for each sample")
    parser.add_argument("--policy", default=policy)
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--curse", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--only", action="append", help="a relic, or a family's table; may repeat")
    options = parser.parse_intermixed_args()
    if options.runs < 1 or not set(options.parts) <= set(parts):
        parser.error(f"expected at least one run, and parts among {', '.join(parts)}")
    trial = Trial(options)
    for name in options.parts or parts:
        print(f"\n{name}: {options.runs} runs a sample, {options.policy}, curse {options.curse}")
        parts[name](trial)
    return trial.missed > 0
