"""The `ffapp` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from ffapp.cli import check, lab, words
from ffapp.core import FalseFriendsError, InputError

_VERBS = ("check", "compare", "lookup", "lab")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if not arguments or (len(arguments) == 1 and _is_file_name(arguments[0])):
            from ffapp.gui.app import run

            return run(Path(arguments[0]) if arguments else None)
        options = _parser().parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except FalseFriendsError as error:
        print("ffapp:", *str(error).split(), file=sys.stderr)
        return 2
    except BrokenPipeError:
        # Or Python would fail again, and say so, as it flushes on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _is_file_name(argument: str) -> bool:
    """As opposed to a verb, a misspelt verb or an option."""
    path = Path(argument)
    return argument not in _VERBS and not argument.startswith("-") and (bool(path.suffix) or path.exists())


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="ffapp",
        description="Find the words that would mislead a speaker of your language.",
        epilog="With no verb, ffapp opens the window; ffapp FILE opens it on that file.",
    )
    verbs = parser.add_subparsers(required=True, metavar="VERB")
    check.add_options(verbs.add_parser("check", help="flag the false friends of a text"))
    words.add_compare_options(verbs.add_parser("compare", help="judge a word against its look-alike"))
    words.add_lookup_options(verbs.add_parser("lookup", help="give a word's meanings"))
    lab.add_verbs(verbs.add_parser("lab", help="build and evaluate the pack"))
    return parser
