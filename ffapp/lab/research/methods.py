"""The ways to judge a pair of words, which `ffapp lab evaluate` and `ffapp lab detect` choose among."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ffapp.core.dictionary import compare, lemmas_of
from ffapp.core.falseness import DEFAULT_THRESHOLD
from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.reader import Pack
from ffapp.core.spelling import tidy
from ffapp.lab.labelled import LabelledPair
from ffapp.lab.research.algorithm_one import Detection, detect
from ffapp.lab.research.checkpoints import file_states
from ffapp.lab.research.space import load_spaces, require_files
from ffapp.lab.research.thresholds import Measured
from ffapp.lab.research.wordnet_labels import WordNets

Pairs = Sequence[tuple[str, str]]

_TENTHS = tuple(step / 10 for step in range(1, 10))


@dataclass(frozen=True)
class Method:
    name: str
    judge: Callable[[str, str, Pairs], list[Detection | None]]
    """From a language, a native language and pairs of their words. None where it has no answer."""
    threshold: float
    """The default. A pair is false above it."""
    sweep: tuple[float, ...]
    inputs: object = None
    """What its answers depend on, beside the pack."""
    codes: Collection[str] = tuple(LANGUAGES)
    circular: bool = True
    """Whether it is known to draw on WordNet."""

    def measure(self, pairs: Sequence[LabelledPair]) -> Measured:
        values: dict[LabelledPair, float | None] = {}
        for codes in {(pair.language, pair.native) for pair in pairs}:
            asked = [pair for pair in pairs if (pair.language, pair.native) == codes]
            answers = self.judge(*codes, [(pair.word, pair.lookalike) for pair in asked])
            for pair, answer in zip(asked, answers, strict=True):
                values[pair] = answer.falseness if answer else None
        return [(pair.is_false, values[pair]) for pair in pairs]


def scorer(pack: Pack, reviews: bool) -> Method:
    """`compare`: the method that the app ships."""

    def answer(language: str, native: str, pair: tuple[str, str]) -> Detection | None:
        found = compare(*pair, language=language, native=native, reviews=reviews, pack=pack)
        if found.verdict == "unknown":
            return None
        # The app calls a pair false at the threshold too, and the paper only above it.
        return Detection(math.nextafter(found.falseness or 0, 2), next(iter(found.meanings), ""))

    def judge(language: str, native: str, pairs: Pairs) -> list[Detection | None]:
        return [answer(language, native, pair) for pair in pairs]

    return Method("scorer", judge, DEFAULT_THRESHOLD, _TENTHS, reviews)


def algorithm_one(pack: Pack, vectors: Path | None, codes: Sequence[str]) -> Method:
    spaces = load_spaces(pack, vectors, codes)
    if vectors:
        from ffapp.lab.research.alignment import require_aligned

        require_aligned(pack, spaces, vectors)

    def spellings(code: str, word: str) -> Iterator[str]:
        yield from (tidy(word), tidy(word).lower())
        yield from (lemma.lemma for lemma in lemmas_of(pack, code, word)[:1])

    def spelled(code: str, word: str) -> str:
        return next((each for each in spellings(code, word) if each in spaces[code]), "")

    def judge(language: str, native: str, pairs: Pairs) -> list[Detection | None]:
        if language not in spaces or native not in spaces:
            return [None] * len(pairs)
        asked = [(spelled(language, word), spelled(native, lookalike)) for word, lookalike in pairs]
        answers = detect(spaces[language], spaces[native], list(filter(all, asked)))
        return [next(answers) if all(pair) else None for pair in asked]

    files = file_states(require_files(vectors, codes).values()) if vectors else None
    return Method("algorithm1", judge, 0.0, (0.0, 0.02, 0.05, *_TENTHS), files, tuple(spaces), not vectors)


def wordnet_baseline(wordnets: WordNets) -> Method:
    def judge(language: str, native: str, pairs: Pairs) -> list[Detection | None]:
        labels = (wordnets.is_false(language, word, native, lookalike) for word, lookalike in pairs)
        return [None if label is None else Detection(float(label), "") for label in labels]

    return Method("wordnet", judge, 0.5, (0.5,))
