"""The card and the list, on flags that are made here so that each kind of fact is certain to occur."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from ffapp.core import Entry, Flag, Origin, Replacement
from ffapp.gui.card import Card, hover_card
from ffapp.gui.flag_groups import grouped
from ffapp.gui.marks import Mark, Marks
from ffapp.gui.word_actions import WordActions

PROPINA = Entry("propina", "propina", "soft", 0.8, 0.3, ("propina", "matrícula", "soborno"), ("gorjeta",))


def mark_of(entry=PROPINA, **fields):
    flag = Flag(0, 7, entry.lemma, entry, "noun", (0, 7), entry.meanings)
    return Mark(0, 7, replace(flag, **fields), entry.lemma)


@pytest.fixture
def read_card(qtbot, learner):
    def read(mark):
        card = Card(mark, WordActions(learner.window.notebooks, "es", mark.flag.entry, None), print, print)
        qtbot.addWidget(card)
        labels = card.findChildren(QLabel)
        assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
        return "\n".join(label.text() for label in labels)

    return read


def test_a_soft_card_says_when_the_lookalike_is_right_and_what_else_the_word_means(read_card):
    card = read_card(mark_of(replace(PROPINA, shared="gratificación")))
    assert "Looks like\npropina\nRight for\ngratificación\nAlso means\nmatrícula, soborno" in card
    assert "Right for\nsome uses only" in read_card(mark_of())


def test_meanings_come_in_the_order_that_fits_the_sentence(read_card):
    card = read_card(mark_of(meanings=("soborno", "propina", "matrícula")))
    assert "Means\nsoborno, propina, matrícula" in card


def test_regions_are_named(read_card):
    card = read_card(
        mark_of(replace(PROPINA, regions={"matrícula": "PT", "soborno": "419", "gorjeta": "AO"}))
    )
    assert "matrícula (Portugal), soborno (Latin America)" in card
    assert "gorjeta (Angola)" in card


@pytest.mark.parametrize(
    ("origin", "sentence"),
    [
        (Origin("ancestor", "lat", "exitus"), "Both come from “exitus” (Latin)."),
        (Origin("ancestor", "xyz", "exitus"), "Both come from “exitus”."),
        (Origin("borrowed"), "“propina” was borrowed from “tip”."),
        (Origin("lent"), "“tip” was borrowed from “propina”."),
        (Origin("chance"), "The likeness is chance"),
    ],
)
def test_the_origin_is_told(read_card, origin, sentence):
    assert sentence in read_card(mark_of(replace(PROPINA, lookalike="tip", origin=origin)))


@pytest.mark.parametrize(
    ("fields", "caution"),
    [
        ({"inflected": False}, "only the dictionary form is known"),
        ({"new_gender": "m"}, "masculine"),
        ({"pattern": "asistir a"}, "used as “asistir a”"),
    ],
)
def test_a_replacement_says_what_is_left_to_do(read_card, fields, caution):
    replacements = (Replacement("uno", 0, 7, "uno", **fields), Replacement("otro", 0, 7, "otro"))
    card = read_card(mark_of(risk=0.9, replacements=replacements))
    assert f"uno: {caution}" in card
    assert "otro:" not in card


def test_likely_mistakes_lead_and_the_rest_are_toned_down(read_card):
    replacements = (Replacement("uno", 0, 7, "uno"),)
    fine = mark_of(risk=0.49, replacements=replacements)
    wrong = mark_of(replace(PROPINA, lemma="polvo", falseness=0.6), risk=0.5, replacements=replacements)
    for order in ("position", "falseness"):
        assert [group.flag for group in grouped(Marks([0, 8], [fine, wrong]), order)] == [
            wrong.flag,
            fine.flag,
        ]
    assert "fine as it is" in read_card(fine)
    assert "fine as it is" not in read_card(wrong)


def test_a_hover_card_takes_no_word_for_markup(qapp):
    assert "<img" not in hover_card(mark_of(replace(PROPINA, lemma="<img>", shared="<img src=x>")))
