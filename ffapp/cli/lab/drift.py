"""The verbs that measure how meanings drifted (2021 paper, sections 2 and 4)."""

import argparse
from typing import TYPE_CHECKING

from ffapp.cli.lab.verbs import Verbs, add_vectors_option, show
from ffapp.cli.streams import write
from ffapp.core import Pack

if TYPE_CHECKING:
    from ffapp.lab.research.cognates import Cognates
    from ffapp.lab.research.results import Results


def add_verbs(verbs: Verbs) -> None:
    divergence = verbs.add_experiment(
        "divergence",
        "measure the similarity of the languages by their cognates, and draw their tree",
        _divergence,
    )
    laws = verbs.add_experiment("laws", "relate the falseness of cognates to frequency and polysemy", _laws)
    fields = verbs.add_experiment("fields", "cluster the words that kept their Latin meaning", _fields)
    fields.add_argument("--clusters", type=int, default=10, metavar="K", help="in each language; default: 10")
    for verb in divergence, laws, fields:
        add_vectors_option(verb)


def _open(options: argparse.Namespace) -> "tuple[Pack, Cognates, Results]":
    from ffapp.lab.research.cognates import load_cognates
    from ffapp.lab.research.results import Results

    pack, results = Pack(options.resources / "pack"), Results(options.output)
    return pack, load_cognates(pack, options.vectors), results


def _divergence(options: argparse.Namespace) -> None:
    from ffapp.lab.research.divergence_report import report_divergence

    found = report_divergence(*_open(options))
    write(f"Mean cosine in {found.families} cognate sets")
    write("  " + "".join(f"{code:>6}" for code in found.similarities))
    for code, row in found.similarities.items():
        write(code + "".join(f"{value:6.2f}" for value in row.values()))


def _laws(options: argparse.Namespace) -> None:
    from ffapp.lab.research.laws import Summary, report_laws

    show(Summary._fields, report_laws(*_open(options)))


def _fields(options: argparse.Namespace) -> None:
    from ffapp.lab.research.fields import report_fields

    for code, fields in report_fields(*_open(options), options.clusters).items():
        write(f"{code}: " + ", ".join(f"{field.centre} {len(field.words)}" for field in fields))
