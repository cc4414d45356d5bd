"""Run every suite, or those that are named, and print a table. Exits 1 if a median misses its target."""

import os
import platform
import sys
from importlib import import_module
from statistics import median

from benchmarks.timing import Timing

SUITES = ["checking", "window", "views", "documents"]
"""Modules of this package, each with a `timings()` that yields `Timing`s."""


def main(names: list[str]) -> int:
    if unknown := set(names) - set(SUITES):
        sys.exit(f"no suite {min(unknown)!r}: choose from {', '.join(SUITES)}")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    missed = False
    for name in names or SUITES:
        print(f"\n| {name} | median | worst | target |\n| --- | ---: | ---: | ---: |")
        for timing in import_module(f"benchmarks.{name}").timings():
            missed |= _misses(timing)
            print(_row(timing), flush=True)
    return missed


def _misses(timing: Timing) -> bool:
    usual = median(timing.values)
    return usual < timing.target if timing.at_least else usual > timing.target


def _row(timing: Timing) -> str:
    worst = (min if timing.at_least else max)(timing.values)
    usual, worst, target = (
        f"{value:{',.0f' if value >= 10 else '.3g' if value < 1 else '.2g'}} {timing.unit}".strip()
        for value in (median(timing.values), worst, timing.target)
    )
    return f"| {timing.name} | {usual}{' MISSED' * _misses(timing)} | {worst} | {target} |"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
