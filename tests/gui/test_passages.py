from concurrent.futures import CancelledError
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ffapp.core import bundled_pack, check
from ffapp.gui.marks import utf16_length
from ffapp.gui.passage_checker import PassageChecker, analyse
from ffapp.gui.passages import LONGEST, passages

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


def test_what_is_in_view_is_checked_first():
    checker, text = PassageChecker(), "".join(f"{PARAGRAPH}Son {number}.\n\n" for number in range(2000))
    first = checker.check(bundled_pack(), text, "es", "en", "reading", Event(), (50_000, 51_000))
    whole = marks_of(checker, text)
    assert not first.whole and 0 < len(first.marks) < len(whole) / 10
    assert list(first.marks.touching(50_000, 51_000)) == list(whole.touching(50_000, 51_000))


def test_an_analysis_in_parts_equals_the_whole():
    text, shares = "".join(f"😀 {PARAGRAPH}Son {number}.\n\n" for number in range(500)), []
    whole = check(text, native="en", mode="writing")
    assert analyse(bundled_pack(), text, None, "en", "writing", shares.append) == whole
    assert len(shares) > 1


@pytest.mark.parametrize("unit", ["a", "a ", "a. ", "a\n", "\n", "-", "\u0301"])
def test_passages_are_short_whatever_the_shape(unit):
    parts = passages(text := unit * 3 * LONGEST)
    assert "".join(parts) == text and max(map(len, parts)) <= LONGEST


def test_a_cancelled_check_gives_up():
    cancelled = Event()
    cancelled.set()
    with pytest.raises(CancelledError):
        marks_of(PassageChecker(), PARAGRAPH, cancelled)
