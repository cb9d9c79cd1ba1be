"""Makes a seeded sample of small changes to the rules, and reports those that no test notices.

`make mutants` runs it. The test programs load the core as a shared library, so trying a change
takes one compilation and one link, both in a scratch folder.
"""

import argparse
import os
import random
import resource
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from changes import Change, changes_to

# A test program hangs if it takes this many times its usual processor time, and two seconds more.
PATIENCE = 3


def child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def succeeds(command: list[str]) -> bool:
    return subprocess.run(command, stderr=subprocess.DEVNULL, check=False).returncode == 0


@dataclass
class TestProgram:
    path: str
    seconds: float = 60  # until it has been timed
    catches: Counter[Path] = field(default_factory=Counter)  # by the file that was changed

    def passes(self, library: Path) -> bool:
        def set_limits() -> None:
            seconds = int(PATIENCE * self.seconds) + 2
            resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

        settings = {
            "LD_LIBRARY_PATH": str(library.parent),
            "CMOCKA_TEST_ABORT": "1",
            "LSAN_OPTIONS": "symbolize=0:max_allocation_size_mb=256:hard_rss_limit_mb=1024",
        }
        run = subprocess.run(
            [self.path],
            env=os.environ | settings,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            preexec_fn=set_limits,
            check=False,
        )
        return run.returncode == 0

    def promise(self, changed: Path) -> float:
        """Higher for a program that is quick and has caught changes, above all to this file."""
        return (1 + sum(self.catches.values()) + 20 * self.catches[changed]) / self.seconds


@dataclass
class Builder:
    compile: list[str]
    link: list[str]
    objects: list[str]
    library: Path  # where the mutant is built

    def build(self, change: Change) -> bool:
        """False if the changed file does not compile."""
        source, compiled = (self.library.with_name(name) for name in ("mutant.c", "mutant.o"))
        source.write_text(change.mutant())
        if not succeeds([*self.compile, "-c", "-o", str(compiled), str(source)]):
            return False
        replaced = f"/{change.path.with_suffix('.o')}"
        others = [path for path in self.objects if not path.endswith(replaced)]
        subprocess.run([*self.link, "-o", str(self.library), str(compiled), *others], check=True)
        return True


def time_programs(programs: list[TestProgram], library: Path) -> None:
    for program in programs:
        start = child_seconds()
        if not program.passes(library):
            sys.exit(f"mutants: {program.path} fails with nothing changed")
        program.seconds = max(child_seconds() - start, 0.01)


def is_caught(change: Change, programs: list[TestProgram], library: Path) -> bool:
    for program in sorted(programs, key=lambda program: -program.promise(change.path)):
        if not program.passes(library):
            program.catches[change.path] += 1
            return True
    return False


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--compile", type=shlex.split, required=True, help="a command")
    parser.add_argument("--link", type=shlex.split, required=True, help="a command")
    parser.add_argument("--library", type=Path, required=True, help="the unchanged core")
    parser.add_argument("--objects", nargs="+", required=True, help="what it is linked from")
    parser.add_argument("--sources", type=Path, nargs="+", required=True, help="files to change")
    parser.add_argument("--tests", type=TestProgram, nargs="+", required=True)
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    changes = [change for path in options.sources for change in changes_to(path)]
    random.Random(options.seed).shuffle(changes)
    time_programs(options.tests, options.library)

    tried = caught = 0
    start = child_seconds()
    with tempfile.TemporaryDirectory(prefix="mutants-") as scratch:
        library = Path(scratch, options.library.name)
        builder = Builder(options.compile, options.link, options.objects, library)
        for change in changes:
            if tried >= options.count:
                break
            if not builder.build(change):
                continue
            tried += 1
            if is_caught(change, options.tests, library):
                caught += 1
            else:
                print(change, flush=True)
    if not tried:
        sys.exit("mutants: no change was tried: COUNT is below 1, or none compiles")
    print(
        f"Caught {caught} of {tried} ({100 * caught // tried}%), drawn from {len(changes)} changes"
        f" with seed {options.seed}; {(child_seconds() - start) / tried:.1f} CPU seconds each."
    )


if __name__ == "__main__":
    main()
