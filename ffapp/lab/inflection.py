"""Inflected forms: the analyser's own, and by analogy for the lemmas that it lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from os.path import commonprefix
from typing import NamedTuple

from ffapp.core.spelling import fold
from ffapp.lab.sources.apertium import Inflection

Table = frozenset[tuple[str, str]]
"""(Form, features) pairs."""

_LONGEST_ENDING = 6
_FEWEST_MODELS = 4


class Paradigm(NamedTuple):
    lemma_ending: str
    endings: tuple[tuple[str, str], ...]

    def inflect(self, lemma: str) -> Table:
        stem = lemma.removesuffix(self.lemma_ending)
        return frozenset((stem + ending, features) for ending, features in self.endings)


def paradigm_of(lemma: str, table: Table) -> Paradigm:
    stem = len(commonprefix([lemma, *(form for form, _ in table)]))
    return Paradigm(lemma[stem:], tuple(sorted((form[stem:], features) for form, features in table)))


def _standard_spellings(
    inflections: Iterable[Inflection], frequencies: Mapping[str, float]
) -> list[Inflection]:
    """Drop the misspellings that an analyser accepts: it *la* for *là*, *sará* for *sarà*."""
    spellings: dict[Inflection, list[Inflection]] = defaultdict(list)
    for inflection in sorted(set(inflections)):
        spellings[inflection._replace(form=fold(inflection.form).rstrip("'"))].append(inflection)

    def standard(variant: Inflection) -> tuple[bool, bool, float]:
        return variant.form == variant.lemma, not variant.form.isascii(), frequencies.get(variant.form, 0)

    return [max(variants, key=standard) for variants in spellings.values()]


class Inflector:
    def __init__(self, inflections: Iterable[Inflection], frequencies: Mapping[str, float]) -> None:
        self._frequencies = frequencies
        tables: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
        self.readings: dict[str, list[Inflection]] = defaultdict(list)
        for inflection in _standard_spellings(inflections, frequencies):
            if " " not in inflection.form + inflection.lemma:
                tables[inflection.lemma, inflection.pos].add((inflection.form, inflection.features))
                self.readings[inflection.form].append(inflection)
        self.tables = {lexeme: frozenset(table) for lexeme, table in tables.items()}
        self._models: dict[tuple[str, str], Counter[Paradigm]] = defaultdict(Counter)
        for (lemma, pos), table in self.tables.items():
            paradigm = paradigm_of(lemma, table)
            for length in range(len(paradigm.lemma_ending), min(_LONGEST_ENDING, len(lemma) - 1) + 1):
                self._models[pos, lemma[len(lemma) - length :]][paradigm] += 1

    def table(self, lemma: str, pos: str) -> Table:
        if known := self.tables.get((lemma, pos)):
            return known
        if pos not in ("noun", "verb", "adj") or " " in lemma:
            return frozenset({(lemma, "")})
        return self._from_siblings(lemma, pos) or self._by_analogy(lemma, pos)

    def _from_siblings(self, lemma: str, pos: str) -> Table:
        """A lemma that is also a form of another word declines like it: *embarazada*, *gafas*."""
        for reading in self.readings.get(lemma, ()) if pos != "verb" else ():
            tags = set(reading.features.split("."))
            if (reading.pos in ("noun", "adj") or "pp" in tags) and tags & {"m", "f", "mn", "pl", "pp"}:
                fixed = tags & {"pp", "pl", "f"} | (tags & {"m"} if pos == "noun" else set())
                siblings = (
                    (form, features.split("."))
                    for form, features in self.tables[reading.lemma, reading.pos]
                    if "sup" not in features
                )
                return frozenset(
                    (form, ".".join(tag for tag in features if tag != "pp"))
                    for form, features in siblings
                    if fixed <= set(features)
                )
        return frozenset()

    def _by_analogy(self, lemma: str, pos: str) -> Table:
        """Of the paradigms of the lemmas that end most like it, the one whose forms are really used."""
        for length in range(min(_LONGEST_ENDING, len(lemma) - 1), -1, -1):
            models = self._models.get((pos, lemma[len(lemma) - length :]))
            if models and models.total() >= _FEWEST_MODELS:
                tables = [(paradigm.inflect(lemma), count) for paradigm, count in models.most_common(5)]
                return max(tables, key=lambda model: self._fit(lemma, *model))[0]
        return frozenset({(lemma, "")})

    def _fit(self, lemma: str, table: Table, models: int) -> float:
        forms = {form for form, _ in table} - {lemma}
        used = sum(form in self._frequencies for form in forms)
        return float((used + 0.2) / (len(forms) + 1) * models**0.3)
