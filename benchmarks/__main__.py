"""Run every suite, or those that are named, and print a table. Exits 1 if a median is over its target."""

import os
import platform
import sys
from importlib import import_module
from statistics import median

SUITES = ["checking", "views"]
"""Modules of this package, each with a `timings()` that yields `Timing`s."""


def main(names: list[str]) -> int:
    if unknown := set(names) - set(SUITES):
        sys.exit(f"no suite {min(unknown)!r}: choose from {', '.join(SUITES)}")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    missed = False
    for name in names or SUITES:
        print(f"\n| {name} | median, ms | worst, ms | target, ms |\n| --- | ---: | ---: | ---: |")
        for timing in import_module(f"benchmarks.{name}").timings():
            usual = median(timing.milliseconds)
            missed |= (over := usual > timing.target)
            figures = f"{usual:.0f}{' OVER' * over} | {max(timing.milliseconds):.0f} | {timing.target:.0f}"
            print(f"| {timing.name} | {figures} |")
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
