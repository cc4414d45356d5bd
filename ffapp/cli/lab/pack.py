"""The verbs that build and score the pack."""

import argparse
import json
from dataclasses import asdict
from itertools import combinations, islice
from pathlib import Path

from ffapp.cli.lab.verbs import Verbs
from ffapp.cli.streams import add_reviews_option, write, write_json
from ffapp.core import DEFAULT_THRESHOLD, LANGUAGES, InputError, Pack
from ffapp.core.languages import require_direction


def add_verbs(verbs: Verbs) -> None:
    build = verbs.add("build", "build the pack from its sources", _build)
    build.add_argument(
        "--lexicons", action="store_true", help="rebuild only the lexicons, from the pack's vectors"
    )
    build.add_argument(
        "--refit", type=Path, metavar="TSV", help="fit the coefficients to labelled pairs first"
    )
    build.add_argument("--sources", type=Path, metavar="DIR", help="read the sources here, and fetch none")
    build.add_argument("--cache", type=Path, metavar="DIR", help="default: the user's cache folder")

    evaluate = verbs.add("evaluate", "score labelled pairs, over a sweep of thresholds", _evaluate)
    evaluate.add_argument(
        "file", type=Path, help="TSV with lang1, word1, lang2, word2, label and perhaps set"
    )
    evaluate.add_argument("--format", choices=("text", "json"), default="text")
    add_reviews_option(evaluate)

    ablate = verbs.add("ablate", "cross-validate the scorer without each kind of evidence in turn", _ablate)
    ablate.add_argument("file", type=Path, help="labelled pairs, as for evaluate")

    reviews = verbs.add("reviews", "validate the reviews, and give their coverage", _reviews)
    reviews.add_argument("pair", nargs="?", metavar="A-B", help="one language pair, such as en-es")
    reviews.add_argument(
        "--next", type=int, default=0, metavar="N", help="list the N commonest unreviewed pairs"
    )


def _build(options: argparse.Namespace) -> None:
    from ffapp.lab.build import build

    build(options.resources, options.cache, options.sources, options.lexicons, options.refit)


def _evaluate(options: argparse.Namespace) -> None:
    from ffapp.lab.evaluate import evaluate
    from ffapp.lab.labelled import read_labelled

    rows = evaluate(Pack(options.resources / "pack"), read_labelled(options.file), options.reviews)
    if options.format == "json":
        write_json(list(map(asdict, rows)))
        return
    write("".join(f"{name:>11}" for name in ("set", *list(vars(rows[0]))[1:])))
    for row in rows:
        cells = "".join(f"{'-' if value is None else value:>11}" for value in vars(row).values())
        write(cells + "  (default)" * (row.threshold == DEFAULT_THRESHOLD))


def _ablate(options: argparse.Namespace) -> None:
    from ffapp.lab.fit import ABLATIONS, Examples
    from ffapp.lab.labelled import read_labelled

    examples = Examples(Pack(options.resources / "pack"), read_labelled(options.file))
    for name, without in ABLATIONS.items():
        write(f"{name:<32}{json.dumps(examples.cross_validated(without))}")


def _reviews(options: argparse.Namespace) -> None:
    from ffapp.lab.reviews import faults, read_reviews
    from ffapp.lab.worklist import coverage, density, unreviewed

    pack, folder = Pack(options.resources / "pack"), options.resources / "reviews"
    pairs = [options.pair.partition("-")[::2]] if options.pair else combinations(LANGUAGES, 2)
    for first, second in map(sorted, pairs):
        require_direction(first, second)
        if found := list(faults(folder, pack, first, second)):
            write("\n".join(found))
            raise InputError(f"{len(found)} rows of {first}-{second}.tsv need mending")
        write(f"# {first}-{second}.tsv: {len(read_reviews(folder, first, second))} rows")
        for codes in (first, second), (second, first):
            flags = f"{density(pack, *codes):.1f} flags in 100 words, {coverage(pack, *codes):.0%} reviewed"
            write(f"# {'-'.join(codes)}, as built: {flags}")
        for language, entry in islice(unreviewed(pack, folder, first, second), options.next):
            sides = [(entry.lemma, entry.meanings), (entry.lookalike, entry.corrections)]
            words, meanings = zip(*(sides if language == first else sides[::-1]), strict=True)
            write("\t".join([*words, *("|".join(listed[:3]) for listed in meanings)]))
