"""The verbs that build and score the pack."""

import argparse
import json
from itertools import combinations, islice
from pathlib import Path

from ffapp.cli.lab.static import add_method_options, chosen_method
from ffapp.cli.lab.verbs import Verbs, add_vectors_option
from ffapp.cli.streams import write, write_json
from ffapp.core import LANGUAGES, InputError, Pack
from ffapp.core.languages import require_direction
from ffapp.core.resources import resources_folder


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
    add_vectors_option(build)

    evaluate = verbs.add("evaluate", "score labelled pairs, over a sweep of thresholds", _evaluate)
    evaluate.add_argument(
        "file", type=Path, help="TSV with lang1, word1, lang2, word2, label and perhaps set"
    )
    evaluate.add_argument("--format", choices=("text", "json"), default="text")
    add_method_options(evaluate, ("scorer", "algorithm1", "wordnet"))

    ablate = verbs.add("ablate", "cross-validate the scorer without each kind of evidence in turn", _ablate)
    ablate.add_argument("file", type=Path, help="labelled pairs, as for evaluate")

    reviews = verbs.add("reviews", "validate the reviews, and give their coverage", _reviews)
    reviews.add_argument("pair", nargs="?", metavar="A-B", help="one language pair, such as en-es")
    reviews.add_argument(
        "--next", type=int, default=0, metavar="N", help="list the N commonest unreviewed pairs"
    )


def _build(options: argparse.Namespace) -> None:
    from ffapp.lab.build import build

    if options.vectors and options.resources.resolve() == resources_folder():
        raise InputError(
            f"--vectors would replace the app's own vectors: copy {options.resources}, "
            "and name the copy with --resources"
        )
    build(
        options.resources,
        options.cache,
        options.sources,
        options.lexicons,
        options.refit,
        vectors=options.vectors,
    )


def _evaluate(options: argparse.Namespace) -> None:
    from ffapp.lab.evaluate import evaluate
    from ffapp.lab.labelled import read_labelled

    pairs = read_labelled(options.file)
    codes = sorted({code for pair in pairs for code in (pair.language, pair.native)})
    method = chosen_method(options, Pack(options.resources / "pack"), codes)
    rows = [
        {"group": group, "threshold": threshold, **scores._asdict()}
        for group, threshold, scores in evaluate(method, pairs)
    ]
    if options.format == "json":
        write_json(rows)
        return
    write("".join(f"{name:>11}" for name in ("set", *list(rows[0])[1:])))
    for row in rows:
        cells = "".join(f"{'-' if value is None else value:>11}" for value in row.values())
        write(cells + "  (default)" * (row["threshold"] == method.threshold))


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
