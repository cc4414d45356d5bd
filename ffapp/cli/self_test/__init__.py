"""`ffapp self-test`: uses each part that an installation or a bundle could have lost."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ffapp.cli.streams import write


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--screenshot", type=Path, metavar="FILE", help="save a picture of the window as PNG")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    with TemporaryDirectory(prefix="ffapp-self-test-", ignore_cleanup_errors=True) as scratch:
        passed = [_passes(name, step) for name, step in _steps(Path(scratch), options.screenshot)]
    write(f"self-test: {sum(passed)} passed, {passed.count(False)} failed")
    return int(not all(passed))


def _steps(scratch: Path, screenshot: Path | None) -> Iterator[tuple[str, Callable[[], None]]]:
    from ffapp.cli.self_test import parts
    from ffapp.documents import SUFFIXES
    from ffapp.documents.exports import EXPORT_FORMATS

    yield "verify the pack", parts.verify_pack
    yield "look up a word's neighbours (HNSW)", parts.look_up
    for suffix in SUFFIXES:
        yield f"read {suffix}", partial(parts.read, scratch / f"sample{suffix}")
    for format in EXPORT_FORMATS:
        yield f"export {format}", partial(parts.write, scratch / f"export.{format}", format)
    yield "use the window: paste, flag, slider, tabs", partial(_use_window, scratch, screenshot)


def _use_window(scratch: Path, screenshot: Path | None) -> None:
    from ffapp.gui.self_test import use_window

    use_window(scratch, screenshot)


def _passes(name: str, step: Callable[[], None]) -> bool:
    try:
        step()
    except Exception as error:
        write(f"FAILED  {name}: {type(error).__name__}: {' '.join(str(error).split())}")
        return False
    write(f"ok      {name}")
    return True
