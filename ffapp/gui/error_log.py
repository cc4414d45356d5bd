"""The log of unexpected errors. It says where each arose and never what it said, which may quote a text."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from traceback import walk_tb

from PySide6.QtCore import qVersion

from ffapp.gui.storage import make_private_folder

_MOST_FRAMES = 60
_MOST_BYTES = 200_000


def trace_of(error: BaseException) -> str:
    """The type and the stack of an error, and of those that led to it."""
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    return "\nwhich led to:\n".join(map(_stack, reversed(chain)))


def _stack(error: BaseException) -> str:
    # Modules and not files, as a file's path names the learner's folders.
    frames = [
        f"  {frame.f_globals.get('__name__')}, line {line}, in {frame.f_code.co_qualname}"
        for frame, line in walk_tb(error.__traceback__)
    ]
    number = f" (errno {error.errno})" if isinstance(error, OSError) and type(error.errno) is int else ""
    return "\n".join(["Traceback:", *frames[-_MOST_FRAMES:], type(error).__qualname__ + number])


def append_to_log(path: Path, trace: str) -> bool:
    """Tells whether that worked. A full log takes the place of the one before it."""
    import platform
    from importlib.metadata import distributions

    ours = next((each.version for each in distributions(name="ffapp")), "not installed")
    versions = f"ffapp {ours}, Python {platform.python_version()}, Qt {qVersion()}"
    heading = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, {versions}, {sys.platform} {platform.machine()}"
    make_private_folder(path.parent)
    try:
        if path.exists() and path.stat().st_size > _MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8") as log:
            log.write(f"{heading}\n{trace}\n\n")
    except OSError:
        return False
    return True
