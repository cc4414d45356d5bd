"""Share work with a second processor. `multiprocessing` takes a third of the gain just to start."""

import os
import pickle
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def forked_map(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """As `map`, with the first half done by a copy of this process, where the system can make one safely."""
    half = len(items) // 2
    if sys.platform != "linux" or not half or len(os.sched_getaffinity(0)) < 2:
        return list(map(work, items))
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(pickle.dumps(list(map(work, items[:half]))))
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        second = list(map(work, items[half:]))
        answer = pipe.read()
    _, failed = os.waitpid(child, 0)
    # Done again here, the work that failed raises its error where the user sees it.
    first: list[Result] = list(map(work, items[:half])) if failed else pickle.loads(answer)
    return first + second
