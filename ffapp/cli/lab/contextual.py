"""The verbs of the 2025 paper."""

import argparse
from collections.abc import Iterable
from itertools import combinations, permutations
from pathlib import Path
from typing import TYPE_CHECKING

from ffapp.cli.lab.verbs import Verbs, add_vectors_option, positive, show
from ffapp.core import InputError, Pack
from ffapp.core.languages import require_direction

if TYPE_CHECKING:
    from ffapp.lab.labelled import LabelledPair
    from ffapp.lab.research.contextual.contexts import Contexts

Direction = tuple[str, str]

_MODELS = {
    "distiluse": "sentence-transformers/distiluse-base-multilingual-cased-v2",
    "xlm-roberta-base": "FacebookAI/xlm-roberta-base",
}


def add_verbs(verbs: Verbs) -> None:
    detect = verbs.add_experiment(
        "contextual", "detect false friends by the vectors of their occurrences in a corpus", _detect
    )
    rerank = verbs.add_experiment(
        "rerank", "reorder suggested translations by a masked language model and by context", _rerank
    )
    for verb in detect, rerank:
        _add_shared_options(verb)
    detect.add_argument(
        "--tune-by", choices=("f1", "accuracy"), default="f1", help="what a threshold maximises; default: f1"
    )
    detect.add_argument(
        "--sources", type=Path, metavar="DIR", help="holds WordNet, under corpora/; default: the builder's"
    )
    rerank.add_argument(
        "--translations", type=Path, metavar="TSV", help="with lang1, word, lang2 and right, as a|b|c"
    )
    rerank.add_argument("--candidates", type=positive, default=10, metavar="N", help="a word; default: 10")
    rerank.add_argument(
        "--by", nargs="+", choices=("mask", "context"), default=("mask", "context"), help="default: both"
    )
    rerank.add_argument("--mask-model", type=_model, default="xlm-roberta-base", help="default: %(default)s")


def _add_shared_options(verb: argparse.ArgumentParser) -> None:
    verb.add_argument("corpus", type=Path, help="UTF-8 text under es/, spanish/ or es.txt, and so on")
    verb.add_argument("--test", type=Path, metavar="TSV", help="labelled pairs, as for evaluate")
    verb.add_argument("--sets", nargs="+", metavar="NAME", help="of the labelled pairs; default: all")
    verb.add_argument(
        "--directions", nargs="+", metavar="A-B", help="default: those of the test data that the corpus has"
    )
    verb.add_argument(
        "--model",
        type=_model,
        default="distiluse",
        help="distiluse (the default), xlm-roberta-base, or another's Hugging Face name or folder",
    )
    verb.add_argument("--occurrences", type=positive, default=200, metavar="N", help="a word; default: 200")
    verb.add_argument(
        "--window", type=positive, default=100, metavar="WORDS", help="cut longer sentences; default: 100"
    )
    verb.add_argument("--sample", type=positive, metavar="N", help="of each set and direction; default: all")
    verb.add_argument("--cache", type=Path, metavar="DIR", help="default: the user's cache folder")
    add_vectors_option(verb)


def _model(name: str) -> str:
    """A folder goes by its whole path, since the cache is kept by the model's name."""
    return _MODELS.get(name) or (Path(name).resolve().as_posix() if Path(name).is_dir() else name)


def _contexts(options: argparse.Namespace) -> "Contexts":
    from platformdirs import user_cache_path

    from ffapp.lab.research.contextual.contexts import Contexts
    from ffapp.lab.research.results import Results

    cache = Results(options.cache or user_cache_path("ffapp")).folder
    return Contexts(options.corpus, cache, options.model, options.occurrences, options.window)


def _tests(options: argparse.Namespace) -> "list[LabelledPair]":
    from ffapp.lab.labelled import read_labelled

    pairs = read_labelled(options.test) if options.test else []
    if missing := set(options.sets or ()) - {pair.group for pair in pairs}:
        raise InputError(f"--test gives no set called {', '.join(sorted(missing))}")
    return [pair for pair in pairs if not options.sets or pair.group in options.sets]


def _directions(options: argparse.Namespace, tested: Iterable[Direction]) -> list[Direction]:
    from ffapp.lab.research.corpus import corpus_files, corpus_languages

    if options.directions:
        directions = list(dict.fromkeys(each.lower().partition("-")[::2] for each in options.directions))
        for direction in directions:
            require_direction(*direction)
            for code in direction:
                corpus_files(options.corpus, code)
        return directions
    codes, wanted = corpus_languages(options.corpus), set(tested)
    if directions := sorted(
        wanted.intersection(permutations(codes, 2)) if wanted else combinations(codes, 2)
    ):
        return directions
    raise InputError(f"{options.corpus} has only {', '.join(codes)}: it needs both languages of a pair")


def _detect(options: argparse.Namespace) -> None:
    from ffapp.lab.research.contextual.detection import measure, split_wordnet
    from ffapp.lab.research.contextual.detection_report import Row, report_detection
    from ffapp.lab.research.results import Results
    from ffapp.lab.research.space import load_spaces
    from ffapp.lab.research.wordnet_labels import WordNets, wordnet_pairs

    tests = _tests(options)
    directions = _directions(options, ((pair.language, pair.native) for pair in tests))
    pack, results, wordnets = (
        Pack(options.resources / "pack"),
        Results(options.output),
        WordNets(options.sources),
    )
    spaces = load_spaces(pack, options.vectors, sorted({code for each in directions for code in each}))
    wordnet = [pair for direction in directions for pair in wordnet_pairs(pack, wordnets, *direction)]
    pairs = split_wordnet(wordnet, tests) + [
        pair for pair in tests if (pair.language, pair.native) in directions
    ]
    measured = measure(pack, spaces, _contexts(options), pairs, options.sample)
    rows = report_detection(measured, options.tune_by, results)
    show(Row._fields, (row for row in rows if row.relation == "all"))


def _rerank(options: argparse.Namespace) -> None:
    from ffapp.lab.research.contextual.judgements import judge, read_translations
    from ffapp.lab.research.contextual.reranking import first_rankings, reranked, usable
    from ffapp.lab.research.contextual.reranking_report import Row, report_reranking
    from ffapp.lab.research.results import Results
    from ffapp.lab.research.space import load_spaces

    known = judge(_tests(options), read_translations(options.translations) if options.translations else [])
    if not known:
        raise InputError("name the words to translate, with --test, --translations or both")
    directions = _directions(options, (each.query.direction for each in known))
    pack, results, contexts = Pack(options.resources / "pack"), Results(options.output), _contexts(options)
    spaces = load_spaces(pack, options.vectors, sorted({code for each in directions for code in each}))
    asked = usable(
        [each for each in known if each.query.direction in directions], spaces, contexts, options.sample
    )
    first = {each.query: first_rankings(pack, spaces, each.query, options.candidates) for each in asked}
    rows = report_reranking(pack, asked, reranked(first, contexts, options.by, options.mask_model), results)
    show(Row._fields, (row for row in rows if row.relation == "all"))
