"""The words that reviews need, and that the sources lack or give only as forms of others: pt *charge*."""

from pathlib import Path

from ffapp.core.errors import InputError
from ffapp.core.grammar import CONTENT
from ffapp.core.languages import LANGUAGES
from ffapp.core.spelling import tidy
from ffapp.documents.plain import read_plain

AddedLemmas = dict[str, list[tuple[str, str]]]
"""By language, each lemma with its part of speech."""


def read_added_lemmas(reviews: Path) -> AddedLemmas:
    path = reviews / "lemmas.tsv"
    added: AddedLemmas = {code: [] for code in LANGUAGES}
    for number, line in enumerate(read_plain(path).splitlines()[1:] if path.exists() else [], 2):
        match line.split():
            case [code, lemma, pos] if code in LANGUAGES and pos in CONTENT:
                added[code].append((tidy(lemma), pos))
            case [_, *_]:
                raise InputError(
                    f"{path.name}:{number}: a row is a language, one word, and one of {', '.join(CONTENT)}"
                )
    return added
