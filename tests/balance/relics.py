"""Lets a bot play with and without relics, and says which targets are missed.

offers:   ordinary runs: relics in a win, takes of each offer, shares of the skills.
given:    each relic alone, held from the start.
families: four of one family against four of different ones.
thrift:   runs in which shrines sell nothing.

A margin is of a difference in win rates, in points, at 95% confidence.
"""

import random
import re
import sys
from xml.etree import ElementTree

from trial import STOCK, Trial, main

RUNS_FOR_EACH_SET = 5  # one for each preset
NO_SHOPS = '<entity name="Shrine" merge="true"><remove part="Shop"/><remove part="Rumour"/></entity>'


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
    report = trial.simulate("", trial.options.seed, trial.options.runs)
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


if __name__ == "__main__":
    sys.exit(main(__doc__, "search", offers, given, families, thrift))
