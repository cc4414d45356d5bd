"""The `ffapp` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import NoReturn

from ffapp.core.errors import FalseFriendsError, InputError

_VERBS = {
    "check": ("check:add_options", "flag the false friends of a text"),
    "compare": ("words:add_compare_options", "judge a word against its look-alike"),
    "lookup": ("words:add_lookup_options", "give a word's meanings"),
    "lab": ("lab:add_options", "build and evaluate the pack, and rerun the papers' experiments"),
    "self-test": ("self_test:add_options", "check that this installation works"),
}
"""Each verb's options are named, so that a run imports the one verb that it needs."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    code = 0
    try:
        if not arguments or (len(arguments) == 1 and _is_file_name(arguments[0])):
            from ffapp.gui.app import run

            return run(Path(arguments[0]) if arguments else None)
        options = _parser(arguments[0]).parse_args(arguments)
        code = options.run(options) or 0
        if sys.stdout:  # a windowed program has none
            sys.stdout.flush()
    except FalseFriendsError as error:
        print("ffapp:", *str(error).split(), file=sys.stderr)
        return 2
    except BrokenPipeError:
        # Or Python would fail again, and say so, as it flushes on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return code


def _is_file_name(argument: str) -> bool:
    """As opposed to a verb, a misspelt verb or an option."""
    if argument in _VERBS or argument.startswith("-"):
        return False
    return bool(Path(argument).suffix) or os.path.lexists(argument)  # Path.exists raises for too long a name


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="ffapp",
        description="Find the words that would mislead a speaker of your language.",
        epilog="With no verb, ffapp opens the window; ffapp FILE opens it on that file.",
    )
    verbs = parser.add_subparsers(required=True, metavar="VERB")
    for name, (add_options, about) in _VERBS.items():
        verb = verbs.add_parser(name, help=about)
        if name == chosen:
            resolve_name(f"ffapp.cli.{add_options}")(verb)
    return parser
