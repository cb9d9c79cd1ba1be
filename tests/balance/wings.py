"""Sends a bot down fixed routes, and says whether any wing is simply better than another.

A bot that is short of sand takes the larger grant, so ordinary runs would flatter the wings with
small ones. Here 16 routes pair each wing once with each wing of every other depth. A wing misses if
it beats another in wins and in the mean score of a win, both by more than the margin at 95%.
"""

import math
import statistics
import sys
from collections import defaultdict
from itertools import product
from xml.etree import ElementTree

from trial import STOCK, Sample, Trial, main

DEPTHS = range(2, 6)  # the first floor and the finale are not chosen
WINGS_A_DEPTH = 4
DOUBLED = (0, 2, 3, 1)  # in the field of four elements, where adding is xor


def choices(depth: int) -> list[str]:
    wings = ElementTree.parse(STOCK / "wings.xml").findall(f"mode/wing[@depth='{depth}']")
    names = [f"Floor{depth}"] + [wing.attrib["floor"] for wing in wings]
    if len(names) != WINGS_A_DEPTH:
        sys.exit(f"depth {depth} has {len(names)} wings, and the routes are for {WINGS_A_DEPTH}")
    return names


def forcing(route: list[str]) -> str:
    others = "".join(f'<remove wing="{name}"/>' for depth in DEPTHS for name in choices(depth)[1:])
    floors = ", ".join(["Floor1", *route, "Floor6"])
    return f'<mode name="escape" merge="true" floors="{floors}">{others}</mode>'


def beats(one: Sample, other: Sample) -> bool:
    if min(len(one.scores), len(other.scores)) < 2:
        return False
    spread = sum(statistics.variance(wing.scores) / len(wing.scores) for wing in (one, other))
    more_sand = statistics.mean(one.scores) - statistics.mean(other.scores)
    more_wins = (one.rate - other.rate) / 100
    wins_margin = 1.96 * math.sqrt(one.variance + other.variance)
    return more_wins > wins_margin and more_sand > 1.96 * math.sqrt(spread)


def wings(trial: Trial) -> None:
    samples: dict[str, Sample] = defaultdict(Sample)
    count = math.ceil(trial.options.runs / WINGS_A_DEPTH)
    for number, (a, b) in enumerate(product(range(WINGS_A_DEPTH), repeat=2)):
        route = [choices(depth)[i] for depth, i in zip(DEPTHS, (a, b, a ^ b, a ^ DOUBLED[b]))]
        scores = trial.scores(forcing(route), number * count, count)
        for name in route:
            samples[name].runs += count
            samples[name].scores += scores
    for depth in DEPTHS:
        for name in choices(depth):
            wing = samples[name]
            beaten = [other for other in choices(depth) if beats(wing, samples[other])]
            score = statistics.mean(wing.scores or [0]) / 1000
            line = f"{depth} {name:14} {wing.rate:5.1f}% won, mean score {score:3.0f} s"
            trial.judge(line + "".join(f"; beats {other}" for other in beaten), not beaten)


if __name__ == "__main__":
    sys.exit(main(__doc__, "careful", wings))
