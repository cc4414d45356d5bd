"""Short rounds, scheduled by FSRS. Each word has two cards: its meaning, and how to say its look-alike."""

from collections.abc import Generator
from contextlib import closing
from datetime import UTC, datetime
from itertools import islice
from math import inf
from random import Random
from typing import Literal, NamedTuple, get_args

from ffapp.core import Entry
from ffapp.study.errors import DamagedStoreError
from ffapp.study.notebook import HERE, Notebook
from ffapp.study.questions import Asks, Question, answer_to, question
from ffapp.study.words import COMMONEST_TRAPS, entries_of, lexicon, list_words

Source = Literal["saved", "commonest"]

_WORDS_FOR_WRONG_OPTIONS = 300


class Workload(NamedTuple):
    due: int
    """Words with a card that is due."""
    new: int
    """Words that have never been practised."""
    next_due: datetime | None
    """When the first of the other cards falls due."""


def new_round(
    notebook: Notebook, source: Source, size: int = 10, now: datetime | None = None, seed: int | None = None
) -> list[Question]:
    """The longest overdue cards, then new ones, and no word twice. Empty when there is nothing to do."""
    entries, random, moment = _entries(notebook, source), Random(seed), _in_utc(now).timestamp()
    chosen: dict[str, Asks] = {}
    with closing(_cards(notebook, entries, -inf, moment)) as overdue:
        for lemma, asks, _ in overdue:
            if len(chosen) == size:
                break
            chosen.setdefault(lemma, asks)
    seen = {asks: notebook.lemmas("cards", "asks = ?", asks) for asks in get_args(Asks)}
    for lemma, entry in entries.items():
        if len(chosen) == size:
            break
        if unseen := [asks for asks in seen if lemma not in seen[asks] and answer_to(entry, asks)]:
            chosen.setdefault(lemma, random.choice(unseen))
    others = list(islice(lexicon(notebook.language, notebook.native).values(), _WORDS_FOR_WRONG_OPTIONS))
    return [
        question(entries[lemma], chosen[lemma], notebook.example(lemma), others, random)
        for lemma in random.sample(list(chosen), len(chosen))
    ]


def workload(notebook: Notebook, source: Source, now: datetime | None = None) -> Workload:
    entries, moment = _entries(notebook, source), _in_utc(now).timestamp()
    due: set[str] = set()
    for asks in get_args(Asks):
        lemmas = entries.keys() & notebook.lemmas("cards", "asks = ? AND due <= ?", asks, moment)
        due.update([lemma for lemma in lemmas - due if answer_to(entries[lemma], asks)])
    unseen = (entries[lemma] for lemma in entries.keys() - due - notebook.lemmas("cards"))
    new = sum(bool(answer_to(entry, "meaning") or answer_to(entry, "word")) for entry in unseen)
    with closing(_cards(notebook, entries, moment, inf)) as later:
        return Workload(len(due), new, next((datetime.fromtimestamp(at, UTC) for _, _, at in later), None))


def record_answer(notebook: Notebook, asked: Question, choice: str, now: datetime | None = None) -> datetime:
    """Returns when the card is next due. Any `choice` but the question's answer is wrong, "" too."""
    from fsrs import Card, Rating, Scheduler

    now, correct = _in_utc(now), choice == asked.answer
    key = notebook.language, notebook.native, asked.entry.lemma, asked.asks
    with notebook.store.transaction(writes=True) as connection:
        query = f"SELECT schedule FROM cards WHERE {HERE} AND lemma = ? AND asks = ?"
        row = connection.execute(query, key).fetchone()
        try:
            card = Card.from_json(row[0]) if row else Card(card_id=0)
        except (ValueError, KeyError, TypeError) as error:
            raise DamagedStoreError(notebook.store.path) from error
        card, _ = Scheduler().review_card(card, Rating.Good if correct else Rating.Again, now)
        connection.execute(
            "REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?)", (*key, card.due.timestamp(), card.to_json())
        )
        connection.execute(
            "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)",
            (*key, now.timestamp(), now.astimezone().date().isoformat(), correct),
        )
    return card.due


def _entries(notebook: Notebook, source: Source) -> dict[str, Entry]:
    """The words to practise, in the order in which they are introduced."""
    if source == "commonest":
        return {word.entry.lemma: word.entry for word in list_words(notebook, COMMONEST_TRAPS)}
    marks = notebook.marks()
    entries = entries_of(notebook, marks)
    wanted = marks.saved - marks.known - marks.hidden
    return {lemma: entry for lemma, entry in entries.items() if lemma in wanted}


def _cards(
    notebook: Notebook, entries: dict[str, Entry], after: float, until: float
) -> Generator[tuple[str, Asks, float], None, None]:
    """Those that can be asked and fall due in this time, soonest first. Read only as far as needed."""
    query = f"SELECT lemma, asks, due FROM cards WHERE {HERE} AND due > ? AND due <= ? ORDER BY due"
    values = notebook.language, notebook.native, after, until
    with notebook.store.transaction() as connection, closing(connection.execute(query, values)) as rows:
        for lemma, asks, due in rows:
            if lemma in entries and answer_to(entries[lemma], asks):
                yield lemma, asks, due


def _in_utc(now: datetime | None) -> datetime:
    return (now or datetime.now()).astimezone(UTC)
