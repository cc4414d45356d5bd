"""Labelled pairs, from a TSV with the columns lang1, word1, lang2, word2 and label, and perhaps set."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ffapp.core.errors import InputError
from ffapp.lab.tsv import read_tsv

_COLUMNS = ("lang1", "word1", "lang2", "word2", "label")
_IS_FALSE = {"true": False, "false": True, "soft": True, "hard": True}


class LabelledPair(NamedTuple):
    language: str
    word: str
    native: str
    lookalike: str
    is_false: bool
    group: str


def read_labelled(path: Path) -> list[LabelledPair]:
    return read_tsv(path, _COLUMNS, _pair)


def _pair(row: Mapping[str, str]) -> LabelledPair:
    if (label := row["label"].lower()) not in _IS_FALSE:
        raise InputError(f"the label {row['label']!r} is none of {', '.join(_IS_FALSE)}")
    words = row["lang1"], row["word1"], row["lang2"], row["word2"]
    return LabelledPair(*words, _IS_FALSE[label], row.get("set") or "all")
