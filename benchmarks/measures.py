"""The time of a call, and the time and memory of a whole `ffapp` process."""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

# The process tells its own peak, as the figure that its parent is given includes the parent's.
_WITH_PEAK = """import resource, sys; from ffapp.cli.main import main
code, own = main(), open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]
print(max(int(own), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss), file=sys.stderr)
sys.exit(code)"""


class Run(NamedTuple):
    milliseconds: float
    mebibytes: float
    """The peak of the process or of its child, whichever is higher."""
    code: int
    errors: bytes


def timed(action: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    action()
    return 1000 * (clock() - start)


def timed_command(*command: object, stdin: bytes = b"") -> float:
    return timed(
        lambda: subprocess.run(list(map(str, command)), input=stdin, check=True, capture_output=True)
    )


def timed_ffapp(*arguments: object, stdin: bytes = b"") -> float:
    return timed_command(sys.executable, "-m", "ffapp", *arguments, stdin=stdin)


def run_with_peak(*arguments: object, stdin: bytes = b"") -> Run:
    start = time.perf_counter()
    command = [sys.executable, "-c", _WITH_PEAK, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True)
    return Run(
        1000 * (time.perf_counter() - start),
        int(done.stderr.split()[-1]) / 1024,
        done.returncode,
        done.stderr,
    )
