"""A false friend as a multiple-choice question."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from ffapp.core import Entry
from ffapp.study.notebook import Example

Asks = Literal["meaning", "word"]

_OPTIONS = 4


@dataclass(frozen=True)
class Question:
    entry: Entry
    asks: Asks
    """What does *carpeta* mean; or which word says *carpet*. For a soft pair: what else, which other."""
    prompt: str
    options: tuple[str, ...]
    answer: str
    tempting: str | None
    """The option that looks like the prompt. A soft pair has none: its look-alike is sometimes right."""
    example: Example | None
    """The learner's sentence. It holds the false friend, so for `word` it belongs with the explanation."""


def answer_to(entry: Entry, asks: Asks) -> str | None:
    trap, right = _sides(entry, asks)
    for word in right:
        if word != trap:
            return word
    return None


def question(
    entry: Entry, asks: Asks, example: Example | None, others: Sequence[Entry], random: Random
) -> Question:
    """For an entry that has an `answer_to` what is asked. The other wrong options come from `others`."""
    trap, right = _sides(entry, asks)
    answer = answer_to(entry, asks) or ""
    tempting = trap if entry.kind == "hard" else None
    options = [answer, tempting] if tempting else [answer]
    shuffled = random.sample(others, len(others))
    # An option of another part of speech would give itself away.
    for other in sorted(shuffled, key=lambda other: other.parts_of_speech != entry.parts_of_speech):
        if len(options) == _OPTIONS:
            break
        wrong = answer_to(other, asks)
        if wrong and wrong not in (*options, trap) and set(right).isdisjoint(_sides(other, asks)[1]):
            options.append(wrong)
    random.shuffle(options)
    prompt = entry.lemma if asks == "meaning" else entry.lookalike
    return Question(entry, asks, prompt, tuple(options), answer, tempting, example)


def _sides(entry: Entry, asks: Asks) -> tuple[str, tuple[str, ...]]:
    """The trap, and the right answers."""
    return (entry.lookalike, entry.meanings) if asks == "meaning" else (entry.lemma, entry.corrections)
