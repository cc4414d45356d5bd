"""Apertium's analysers and bilingual dictionaries, as `lt-print` writes them (AT&T format)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ffapp.core.spelling import tidy
from ffapp.lab.sources.sense import Sense

_ISO3 = {"en": "eng", "es": "spa", "fr": "fra", "gl": "glg", "pt": "por", "ro": "ron"}
_POS = {
    "n": "noun",
    "adj": "adj",
    "vblex": "verb",
    "pr": "prep",
    "num": "num",
    "ij": "interj",
    **dict.fromkeys(("adv", "preadv"), "adv"),
    **dict.fromkeys(("vbser", "vbhaver", "vbavea", "vbmod", "vaux", "vbdo"), "aux"),
    **dict.fromkeys(("det", "predet", "detnt"), "det"),
    **dict.fromkeys(("prn", "rel"), "pron"),
    **dict.fromkeys(("cnjcoo", "cnjsub", "cnjadv"), "conj"),
}
# Tags that tell no two forms apart, or that mark the default.
_IGNORED_TAGS = frozenset({"sint", "sep", "nom", "ind", "sp", "mf"})
# Acronyms; and English -ing forms, which the analyser lists three times over.
_SKIPPED_TAGS = frozenset({"acr", "subs", "pprs"})
_ANY_PRONOUN = "prpers"
_CONTRACTS = re.compile("<pr>|<vaux>|<vbdo>|^(be|have)<")  # *del*, *won't*, *isn't*
_WORD_SYMBOL = re.compile(r"|[^\W\d_]|[ '#+-]|<\w+>")
_ANALYSIS = re.compile(r"([^<]+)((?:<\w+>)+)(#[^<]*)?")


class Inflection(NamedTuple):
    form: str
    lemma: str
    pos: str
    features: str


def read_analyser(path: Path) -> Iterator[Inflection]:
    """Every form with each of its readings. A contraction (*del*) reads as its preposition."""
    for form, analysis in _paths(path):
        first, _, rest = analysis.partition("+")
        if parsed := _parse(first):
            lemma, pos, features = parsed
            if rest and pos == "prep":
                features = "det" if "<det" in rest else "pron"
            form = tidy(form)
            yield Inflection(form, form if lemma == _ANY_PRONOUN else lemma, pos, features)


def read_bilingual(path: Path) -> Iterator[Sense]:
    """The translations of `A-B.autobil.att`, which have no order."""
    language, target = (_ISO3.get(code, code) for code in path.name.split(".")[0].split("-"))
    found: dict[tuple[str, str], set[str]] = defaultdict(set)
    for left, right in _paths(path):
        if _ANY_PRONOUN not in left + right and (source := _parse(left)) and (translation := _parse(right)):
            found[source[:2]].add(translation[0])
    for (word, pos), translations in sorted(found.items()):
        for lemma in sorted(translations):
            yield Sense(language, word, pos, len(translations) // 2, target, (lemma,))


def _parse(analysis: str) -> tuple[str, str, str] | None:
    match = _ANALYSIS.match(analysis)
    if not match:
        return None
    kind, *tags = match[2][1:-1].split("><")
    if kind not in _POS or _SKIPPED_TAGS.intersection(tags):
        return None
    lemma = tidy((match[1] + (match[3] or "")).replace("#", ""))
    return lemma, _POS[kind], ".".join(tag for tag in tags if tag not in _IGNORED_TAGS)


def _paths(path: Path) -> Iterator[tuple[str, str]]:
    for section in path.read_text("utf-8").split("\n--\n"):
        arcs, finals = _acyclic(section)
        stack = [(0, "", "")]
        while stack:
            state, left, right = stack.pop()
            if state in finals:
                yield left, right
            for after, read, written in arcs[state]:
                # Verbs with attached pronouns run to millions; the core strips pronouns itself.
                if written != "+" or _CONTRACTS.search(right):
                    stack.append((after, left + read, right + written))


def _acyclic(section: str) -> tuple[dict[int, list[tuple[int, str, str]]], set[int]]:
    """The arcs that spell lower-case words. Cycles match numbers and addresses, and are dropped."""
    rows = [line.replace("@0@", "").replace("@_SPACE_@", " ").split("\t") for line in section.split("\n")]
    finals = {int(row[0]) for row in rows if len(row) < 4 and row[0].isdigit()}
    edges = [(int(row[0]), int(row[1]), row[2], row[3]) for row in rows if len(row) >= 4]
    arcs: dict[int, list[tuple[int, str, str]]] = defaultdict(list)
    if edges:
        ends = np.array([edge[:2] for edge in edges]).T
        size = ends.max() + 1
        graph = coo_array((np.ones(len(edges)), tuple(ends)), shape=(size, size))
        component = connected_components(graph, connection="strong")[1]
        cyclic = np.isin(component, component[ends[0][component[ends[0]] == component[ends[1]]]]).tolist()
        for before, after, read, written in edges:
            spells = _WORD_SYMBOL.fullmatch(read) and _WORD_SYMBOL.fullmatch(written)
            if spells and not cyclic[after] and not read.isupper():
                arcs[before].append((after, read, written))
    return arcs, finals
