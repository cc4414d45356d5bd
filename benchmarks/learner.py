"""The store of a learner who has saved words for years."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random
from sqlite3 import Connection

from ffapp.core import Entry, bundled_pack
from ffapp.study import Example, Notebook, Question, Store, record_answer
from ffapp.study.words import lexicon

NATIVE = "en"
SAVED = {"es": 6_000, "fr": 3_000, "it": 1_000}
_KNOWN_SHARE = 0.1
_RIGHT_SHARE = 0.85


class _Batch(Store):
    """Every call in one transaction, or filling would wait for the disk 30,000 times."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @contextmanager
    def transaction(self, writes: bool = False) -> Iterator[Connection]:
        yield self._connection


def _words(language: str, count: int) -> Iterator[Entry]:
    """The lexicon and, as none is so large, the commonest other lemmas: as if a pack had dropped them."""
    traps, words = lexicon(language, NATIVE), bundled_pack().words(language)
    lemmas = sorted(map(words.at, range(len(words))), key=lambda word: -word.zipf)
    others = (
        replace(entry, lemma=word.lemma, zipf=word.zipf)
        for word, entry in zip(lemmas, cycle(traps.values()))
        if word.lemma not in traps
    )
    return islice(chain(traps.values(), others), count)


def fill(path: Path) -> None:
    """Each word has a sentence, and both its cards were answered within the last year."""
    random, now = Random(1), datetime.now(UTC)
    with Store(path).transaction(writes=True) as connection:
        for language, entry in ((code, entry) for code in SAVED for entry in _words(code, SAVED[code])):
            notebook = Notebook(_Batch(connection), language, NATIVE)
            notebook.save(entry, Example("Aquella mañana de invierno nadie dijo ", entry.lemma, " en casa."))
            if random.random() < _KNOWN_SHARE:
                notebook.set_known(entry.lemma)
            for asks in ("meaning", "word"):
                asked = Question(entry, asks, "", (), "right", None, None)
                choice = "right" if random.random() < _RIGHT_SHARE else ""
                record_answer(notebook, asked, choice, now - timedelta(random.uniform(0, 365)))
