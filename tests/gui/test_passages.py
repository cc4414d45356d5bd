from concurrent.futures import CancelledError
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ffapp.core import bundled_pack, check
from ffapp.gui.marks import utf16_length
from ffapp.gui.passages import PassageChecker

PIECES = [
    "Tengo una carpeta",
    "Está embarazada",
    "con éxito",
    "sin embargo",
    "😀",
    ". ",
    " ",
    "\n",
    "\n\n",
    "\n \n",
]
PARAGRAPH = "Tengo una carpeta azul. Ella está embarazada. "


def marks_of(checker, text, cancelled=None):
    return checker.check(bundled_pack(), text, "es", "en", "reading", cancelled or Event()).marks


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), max_size=4))
def test_checking_what_changed_equals_checking_it_all(versions):
    checker = PassageChecker()
    for text in versions:
        flags = check(text, language="es", native="en").flags
        expected = [(utf16_length(text[: f.start]), utf16_length(text[: f.end]), f.entry) for f in flags]
        assert [(mark.start, mark.end, mark.flag.entry) for mark in marks_of(checker, text)] == expected


@pytest.mark.parametrize("separator", ["\n\n", "\n"])
def test_only_the_changed_passage_is_checked_again(separator):
    checker, text = PassageChecker(), separator.join(f"{PARAGRAPH}Son {number}." for number in range(400))
    before, after = marks_of(checker, text), marks_of(checker, "Hoy t" + text[1:])
    assert [mark.start + 4 for mark in before] == [mark.start for mark in after]
    changed = [new for old, new in zip(before, after, strict=True) if old.flag is not new.flag]
    assert changed
    assert changed[-1].end < 2 * len(PARAGRAPH)


def test_a_cancelled_check_gives_up():
    cancelled = Event()
    cancelled.set()
    with pytest.raises(CancelledError):
        marks_of(PassageChecker(), PARAGRAPH, cancelled)
