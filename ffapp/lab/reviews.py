"""The model-labelled reviews. `docs/reviews.md` gives their format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ffapp.core.falseness import pair_name
from ffapp.core.grammar import PARTS_OF_SPEECH
from ffapp.core.pack.reader import Pack
from ffapp.core.reviews import VERDICTS, review_header

_TRAPS = ("hard", "soft", "nuance")
_MEANING = re.compile(
    r"(?P<word>[^\W\d_][\w' -]*?)(?: \[(?P<needs>[\w' ]+)\])?(?:@(?P<region>[A-Z]{2}|419))?"
)


@dataclass(frozen=True)
class Meaning:
    word: str
    needs: str | None
    region: str | None


@dataclass(frozen=True)
class Review:
    """A row, as seen from the language of the text."""

    line: int
    word: str
    parts_of_speech: tuple[str, ...]
    lookalike: str
    verdict: str
    flagged: bool
    meanings: tuple[Meaning, ...]
    corrections: tuple[Meaning, ...]
    shared: str

    def overrules(self, lookalike: str) -> bool:
        """A review settles its word, unless it only says that some other look-alike is none."""
        return self.verdict != "unlike" or self.lookalike == lookalike


class ReviewError(ValueError):
    pass


def review_path(folder: Path, language: str, native: str) -> Path:
    return folder / f"{pair_name(language, native)}.tsv"


def read_reviews(folder: Path, language: str, native: str) -> list[Review]:
    return [_review(line, row, language, native) for line, row in _rows(folder, language, native)]


def reviews_by_word(folder: Path, language: str, native: str) -> dict[str, list[Review]]:
    by_word: dict[str, list[Review]] = {}
    for review in read_reviews(folder, language, native):
        by_word.setdefault(review.word, []).append(review)
    return by_word


def faults(folder: Path, pack: Pack, first: str, second: str) -> Iterator[str]:
    """Everything that is wrong with a language pair's file, a line each."""
    name = review_path(folder, first, second).name
    seen = set()
    for line, row in _rows(folder, first, second):
        try:
            review = _review(line, row, first, second)
            if (review.word, review.lookalike) in seen:
                raise ReviewError("the pair has a row already")
            seen.add((review.word, review.lookalike))
            _validate(review, pack, first)
            _validate(_review(line, row, second, first), pack, second)
        except ReviewError as error:
            yield f"{name}:{line}: {row[first]}, {row[second]}: {error}"


def _rows(folder: Path, language: str, native: str) -> Iterator[tuple[int, dict[str, str]]]:
    path = review_path(folder, language, native)
    header = review_header(language, native)
    lines = path.read_text("utf-8-sig").splitlines() if path.exists() else []
    for number, line in enumerate(lines[1:], 2):
        if line.strip():
            cells = [cell.strip() for cell in line.split("\t")]
            yield number, dict(zip(header, cells + [""] * len(header), strict=False))


def _review(line: int, row: dict[str, str], language: str, native: str) -> Review:
    word, *parts_of_speech = row[language].split("/")
    if row["verdict"] not in VERDICTS:
        raise ReviewError(f"the verdict must be one of {', '.join(VERDICTS)}")
    if row["flag"] not in (("both", "none", language, native) if row["verdict"] in _TRAPS else ("",)):
        raise ReviewError(f"a trap's flag is both, none, {language} or {native}; other rows have none")
    return Review(
        line,
        word,
        tuple(parts_of_speech),
        row[native].split("/")[0],
        row["verdict"],
        row["flag"] in ("both", language),
        _meanings(row[f"{language}_means"]),
        _meanings(row[f"{native}_means"]),
        row[f"shared_in_{native}"].replace("|", ", "),
    )


def _meanings(cell: str) -> tuple[Meaning, ...]:
    found = [_MEANING.fullmatch(item.strip()) for item in cell.split("|")] if cell else []
    if not all(found):
        raise ReviewError(f"cannot read {cell!r}: write bare words, as in asistir [a]|gorjeta@PT")
    return tuple(Meaning(*match.groups()) for match in found if match)


def _validate(review: Review, pack: Pack, language: str) -> None:
    word = pack.words(language).find(review.word)
    if not word:
        lemmas = sorted({reading.lemma for reading in pack.forms(language).readings(review.word)})
        raise ReviewError(
            f"{review.word} is no {language} lemma of the pack"
            + f" (try {' or '.join(lemmas)})" * bool(lemmas)
        )
    if not set(review.parts_of_speech) <= set(word.parts_of_speech) & set(PARTS_OF_SPEECH):
        raise ReviewError(f"the pack has {review.word} only as {', '.join(word.parts_of_speech)}")
    if review.verdict in _TRAPS:
        others = [meaning for meaning in review.meanings if meaning.word != review.lookalike]
        if not review.meanings or (review.flagged and not others):
            raise ReviewError(
                f"{review.word} needs a meaning, and if it is flagged one that is not its look-alike"
            )
        if review.verdict == "hard" and len(others) < len(review.meanings):
            raise ReviewError(f"{review.word} can mean its look-alike, so the pair is not hard")
        if (review.verdict == "hard") == bool(review.shared):
            raise ReviewError(
                "a hard pair has no shared sense, and any other trap names one in both languages"
            )
