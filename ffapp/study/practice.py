"""Short rounds, scheduled by FSRS. Each word has two cards: its meaning, and how to say its look-alike."""

from datetime import UTC, datetime
from itertools import islice
from random import Random
from typing import Literal, NamedTuple, get_args

from ffapp.core import Entry
from ffapp.study.notebook import HERE, Notebook
from ffapp.study.questions import Asks, Question, answer_to, question
from ffapp.study.schema import DamagedStoreError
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
    cards = _cards(notebook)
    chosen: dict[str, Asks] = {}
    for (lemma, asks), due in cards.items():
        if due > moment or len(chosen) == size:
            break
        if lemma in entries and answer_to(entries[lemma], asks):
            chosen.setdefault(lemma, asks)
    for lemma, entry in entries.items():
        if len(chosen) == size:
            break
        if unseen := [a for a in get_args(Asks) if (lemma, a) not in cards and answer_to(entry, a)]:
            chosen.setdefault(lemma, random.choice(unseen))
    others = list(islice(lexicon(notebook.language, notebook.native).values(), _WORDS_FOR_WRONG_OPTIONS))
    return [
        question(entries[lemma], chosen[lemma], notebook.example(lemma), others, random)
        for lemma in random.sample(list(chosen), len(chosen))
    ]


def workload(notebook: Notebook, source: Source, now: datetime | None = None) -> Workload:
    entries, moment, cards = _entries(notebook, source), _in_utc(now).timestamp(), _cards(notebook)
    due_lemmas, next_due = set(), None
    for (lemma, asks), due in cards.items():
        if lemma in entries and answer_to(entries[lemma], asks):
            if due > moment:
                next_due = datetime.fromtimestamp(due, UTC)
                break
            due_lemmas.add(lemma)
    unseen = (entries[lemma] for lemma in entries.keys() - {lemma for lemma, _ in cards})
    new = sum(bool(answer_to(entry, "meaning") or answer_to(entry, "word")) for entry in unseen)
    return Workload(len(due_lemmas), new, next_due)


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


def _cards(notebook: Notebook) -> dict[tuple[str, Asks], float]:
    """When each is due, soonest first."""
    rows = notebook.rows(f"SELECT lemma, asks, due FROM cards WHERE {HERE} ORDER BY due")
    return {(lemma, asks): due for lemma, asks, due in rows}


def _in_utc(now: datetime | None) -> datetime:
    return (now or datetime.now()).astimezone(UTC)
