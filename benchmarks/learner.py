"""The store of a learner who has saved words for years."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from random import Random
from sqlite3 import Connection

from ffapp.core import LANGUAGES, Entry
from ffapp.study import Example, Notebook, Question, Store, record_answer
from ffapp.study.words import lexicon

_KNOWN_SHARE = 0.1
_RIGHT_SHARE = 0.85


class _Batch(Store):
    """Every call in one transaction, or filling would wait for the disk 30,000 times."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @contextmanager
    def transaction(self, writes: bool = False) -> Iterator[Connection]:
        yield self._connection


def _words() -> Iterator[tuple[str, str, Entry]]:
    """All of es-en, commonest first, then all of the next direction: no one lexicon has 10,000."""
    for native in sorted(LANGUAGES, key=lambda code: code != "en"):
        for language in sorted(LANGUAGES.keys() - {native}):
            yield from ((language, native, entry) for entry in lexicon(language, native).values())


def fill(path: Path, count: int) -> None:
    """Each word has a sentence, and both its cards were answered within the last year."""
    random, now = Random(1), datetime.now(UTC)
    with Store(path).transaction(writes=True) as connection:
        for language, native, entry in islice(_words(), count):
            notebook = Notebook(_Batch(connection), language, native)
            notebook.save(entry, Example("Aquella mañana de invierno nadie dijo ", entry.lemma, " en casa."))
            if random.random() < _KNOWN_SHARE:
                notebook.set_known(entry.lemma)
            for asks in ("meaning", "word"):
                asked = Question(entry, asks, "", (), "right", None, None)
                choice = "right" if random.random() < _RIGHT_SHARE else ""
                record_answer(notebook, asked, choice, now - timedelta(random.uniform(0, 365)))
