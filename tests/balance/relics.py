"""Lets a bot play with and without relics, and says which targets are missed.

offers:   ordinary runs: relics in a win, takes of each offer, shares of the skills.
given:    each relic alone, held from the start.
families: four of one family against four of different ones.
thrift:   runs in which shrines sell nothing.

A margin is of a difference in win rates, in points, at 95% confidence.
"""

import argparse
import json
import math
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable
from xml.etree import ElementTree

STOCK = Path(__file__).parents[2] / "blueprints"
RUNS_FOR_EACH_SET = 5  # one for each preset
NO_SHOPS = '<entity name="Shrine" merge="true"><remove part="Shop"/><remove part="Rumour"/></entity>'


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
        """Plays seeds from 1, with a fresh mod for each batch of them."""
        sample = Sample(self.options.runs)
        batch = batch or sample.runs
        for done in range(0, sample.runs, batch):
            lines = self.simulate(mod(), done + 1, min(batch, sample.runs - done), "--json")
            runs = [json.loads(line) for line in lines.splitlines()]
            sample.scores += [run["score"] for run in runs if run["state"] == "won"]
        return sample

    def judge(self, line: str, holds: bool) -> None:
        print(line if holds else f"{line}  MISSED", flush=True)
        self.missed += not holds


def entries(table: str) -> list[str]:
    for path in STOCK.glob("*.xml"):
        found = ElementTree.parse(path).findall(f"table[@name='{table}']/entry")
        if found:
            return [entry.get("entity") or entry.attrib["table"] for entry in found]
    sys.exit(f"{STOCK} has no table {table}")


def giving(relics: list[str]) -> str:
    gifts = "".join(f'<gives entity="{relic}" to="player"/>' for relic in relics)
    return f'<mode name="escape" merge="true">{gifts}</mode>'


def rows(report: str, title: str) -> dict[str, list[str]]:
    """One of the tables of simulate's report, by its first column."""
    table = re.search(rf"^{title}  .*\n((?:.+\n)*)", report, re.MULTILINE)
    lines = [line.split() for line in table[1].splitlines()] if table else []
    return {words[0]: words[1:] for words in lines}


def offers(trial: Trial) -> None:
    report = trial.simulate("", 1, trial.options.runs)
    held = re.search(r"median of (\d+) relics", report)
    median = int(held[1]) if held else 0
    trial.judge(f"A winning run holds a median of {median} relics.", 6 <= median <= 10)
    for relic, (offered, taken, *_) in rows(report, "Relic").items():
        if int(offered):
            share = 100 * int(taken) / int(offered)
            trial.judge(f"{relic:16} taken from {share:3.0f}% of {offered}", 5 <= share <= 70)
    skills, items = rows(report, "Skills used"), rows(report, "Items used or put on")
    for skill in entries("Skills"):
        share = float(skills[skill][1].rstrip("%")) if skill in skills else 0
        trial.judge(f"{skill:16} {share:4.1f}% of skill uses", skill in skills and share <= 30)
    for item in entries("Consumables"):
        trial.judge(f"{item:16} used {items.get(item, ['0'])[0]} times", item in items)


def given(trial: Trial) -> None:
    plain = trial.sample(lambda: "")
    print(f"With no gift, {plain.rate:.1f}% won.")
    tables = entries("Relics") + ["Bargains"]
    for relic in trial.options.only or [name for table in tables for name in entries(table)]:
        sample = trial.sample(lambda: giving([relic]))
        trial.judge(f"{relic:16} {sample.against(plain)}", sample.rate - plain.rate <= 15)


def families(trial: Trial) -> None:
    members = {family: entries(family) for family in entries("Relics")}
    dice = random.Random(1)
    mixed = trial.sample(
        lambda: giving([dice.choice(some) for some in dice.sample(list(members.values()), 4)]),
        RUNS_FOR_EACH_SET,
    )
    print(f"With four relics of different families, {mixed.rate:.1f}% won.")
    for family in trial.options.only or members:
        relics = members[family]
        sample = trial.sample(lambda: giving(dice.sample(relics, 4)), RUNS_FOR_EACH_SET)
        trial.judge(f"{family:16} {sample.against(mixed)}", sample.rate - mixed.rate >= 10)


def thrift(trial: Trial) -> None:
    plain, thrifty = trial.sample(lambda: ""), trial.sample(lambda: NO_SHOPS)
    trial.judge(
        f"Buying nothing: {thrifty.against(plain)}",
        thrifty.rate < plain.rate and thrifty.score > plain.score,
    )


def main() -> int:
    parts = {part.__name__: part for part in (offers, given, families, thrift)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("parts", nargs="*", help="all of them, if none is named")
    parser.add_argument("--runs", type=int, default=300, help="for each sample")
    parser.add_argument("--policy", default="search")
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


if __name__ == "__main__":
    sys.exit(main())
