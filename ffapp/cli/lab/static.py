"""The verbs of the 2021 paper's static vectors (section 1.3) and its detection (section 3)."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ffapp.cli.lab.verbs import Verbs, add_vectors_option, positive, show
from ffapp.cli.streams import add_reviews_option, write
from ffapp.core import LANGUAGES, InputError, Pack

if TYPE_CHECKING:
    from ffapp.lab.research.methods import Method
    from ffapp.lab.research.results import Results


def add_verbs(verbs: Verbs) -> None:
    train = verbs.add_experiment("train", "train fastText vectors on a folder of text", _train)
    train.add_argument("corpus", type=Path, help="UTF-8 text under es/, spanish/ or es.txt, and so on")
    train.add_argument("--dimensions", type=positive, default=300, metavar="N", help="default: 300")
    train.add_argument("--epochs", type=positive, default=5, metavar="N", help="default: 5")
    train.add_argument(
        "--min-count", type=positive, default=5, metavar="N", help="leave out rarer words; default: 5"
    )
    train.add_argument("--lemmas", action="store_true", help="train on lemmas, as suits a small corpus")

    align = verbs.add_experiment("align", "rotate each language's vectors into one shared space", _align)
    align.add_argument("folder", type=Path, help="fastText files, such as es.vec or es.bin")
    align.add_argument("--pivot", type=str.lower, choices=LANGUAGES, default="en", help="default: en")
    align.add_argument(
        "--dictionaries",
        type=Path,
        metavar="DIR",
        help="seed pairs, as es-en.txt or dict-freedict-spa-eng/; default: the pack's translations",
    )
    align.add_argument("--seeds", type=positive, default=5000, metavar="N", help="words; default: 5000")
    align.add_argument("--keep-lookalikes", action="store_true", help="let look-alike pairs be seeds too")
    align.add_argument("--centre", action="store_true", help="subtract each language's mean vector first")

    comparability = verbs.add_experiment(
        "comparability", "check that random pairs are as similar in every pair of languages", _comparability
    )
    comparability.add_argument(
        "--samples", type=positive, default=1_000_000, metavar="N", help="default: 1000000"
    )
    add_vectors_option(comparability)

    detect = verbs.add_experiment("detect", "detect false friends, and score them against WordNet", _detect)
    add_method_options(detect, ("algorithm1", "scorer"))
    detect.add_argument(
        "--pairs",
        choices=("cognates", "lookalikes"),
        default="cognates",
        help="the pack's cognate sets (the default), or all its look-alikes",
    )
    detect.add_argument(
        "--test", type=Path, metavar="TSV", help="labelled pairs to score too, as for evaluate"
    )
    detect.add_argument(
        "--reference", type=Path, metavar="TSV", help="another lexicon: lang1, word1, lang2, word2, falseness"
    )

    export = verbs.add_experiment("export", "write the pack's lexicon, as a CSV file a direction", _export)
    add_reviews_option(export)

    for verb in train, comparability, detect, export:
        verb.add_argument(
            "--languages", nargs="+", type=str.lower, choices=LANGUAGES, metavar="CODE", help="default: all"
        )


def add_method_options(verb: argparse.ArgumentParser, methods: Sequence[str]) -> None:
    verb.add_argument("--method", choices=methods, default=methods[0], help=f"default: {methods[0]}")
    verb.add_argument(
        "--sources", type=Path, metavar="DIR", help="holds WordNet, under corpora/; default: the builder's"
    )
    add_vectors_option(verb)
    add_reviews_option(verb)


def chosen_method(options: argparse.Namespace, pack: Pack, codes: Sequence[str]) -> "Method":
    from ffapp.lab.research import methods
    from ffapp.lab.research.wordnet_labels import WordNets

    if options.method == "algorithm1":
        return methods.algorithm_one(pack, options.vectors, codes)
    if options.vectors:
        raise InputError("--vectors needs --method algorithm1; for the scorer, build a pack from them")
    if options.method == "wordnet":
        return methods.wordnet_baseline(WordNets(options.sources))
    return methods.scorer(pack, options.reviews)


def _open(options: argparse.Namespace) -> "tuple[Pack, Results]":
    from ffapp.lab.research.results import Results

    return Pack(options.resources / "pack"), Results(options.output)


def _languages(options: argparse.Namespace) -> list[str]:
    codes = sorted(set(options.languages or LANGUAGES))
    if len(codes) < 2:
        raise InputError("--languages needs two languages or more")
    return codes


def _train(options: argparse.Namespace) -> None:
    from ffapp.lab.research.corpus import corpus_languages
    from ffapp.lab.research.training import Settings, Trained, train

    codes = sorted(set(options.languages or corpus_languages(options.corpus)))
    settings = Settings(options.dimensions, options.epochs, options.min_count, options.lemmas)
    pack, results = _open(options)
    show(Trained._fields, train(pack, options.corpus, codes, settings, results))


def _align(options: argparse.Namespace) -> None:
    from ffapp.lab.research.alignment import Aligned, Settings, align

    settings = Settings(
        options.pivot, options.dictionaries, options.seeds, options.keep_lookalikes, options.centre
    )
    pack, results = _open(options)
    show(Aligned._fields, align(pack, options.folder, settings, results))


def _comparability(options: argparse.Namespace) -> None:
    from ffapp.lab.research.comparability import Sample, report_comparability
    from ffapp.lab.research.space import load_spaces

    pack, results = _open(options)
    spaces = load_spaces(pack, options.vectors, _languages(options))
    samples, contrasts = report_comparability(spaces, options.samples, results)
    show(Sample._fields, samples)
    if widest := max(contrasts, key=lambda contrast: abs(contrast.cohens_d), default=None):
        write(f"Largest Cohen's d: {abs(widest.cohens_d):.3f}, between {widest.first} and {widest.second}")


def _detect(options: argparse.Namespace) -> None:
    from ffapp.lab.labelled import read_labelled
    from ffapp.lab.research import curated, detection, reference
    from ffapp.lab.research.wordnet_labels import WordNets

    tests = read_labelled(options.test) if options.test else []
    published = reference.read_reference(options.reference) if options.reference else {}
    pack, results = _open(options)
    method, wordnets = chosen_method(options, pack, _languages(options)), WordNets(options.sources)
    codes = [code for code in _languages(options) if code in method.codes]
    judged = detection.judge_directions(pack, method, wordnets, codes, options.pairs, results)
    chosen, rows = detection.report_detection(judged, method, results)
    write("Against WordNet: the mean of the directions")
    show(detection.SUMMARY, rows)
    write(detection.CIRCULAR if method.circular else detection.PERHAPS_CIRCULAR)
    if tests:
        write("\nAgainst the labelled pairs")
        show(curated.COLUMNS, curated.report_tests(tests, method, chosen, wordnets, results))
    if published:
        write("\nAgainst the reference lexicon")
        show(reference.Agreement._fields, reference.report_agreement(published, method, results)[-1:])


def _export(options: argparse.Namespace) -> None:
    from ffapp.lab.research.lexicon_export import export_lexicons

    pack, results = _open(options)
    show(("direction", "pairs"), export_lexicons(pack, _languages(options), options.reviews, results).items())
