import shutil

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from ffapp.core import LANGUAGES, Pack, bundled_pack, check
from ffapp.gui import wording
from ffapp.gui.flag_groups import leading

SPANISH = "Mi hermana está embarazada. Tiene una carpeta azul y otra carpeta roja, y mucho éxito."


def test_pasting_underlines_the_traps_and_names_the_language(learner):
    assert learner.page.welcome.isVisible()
    learner.paste(SPANISH)
    assert {"embarazada", "carpeta", "éxito"} <= set(learner.underlined())
    assert learner.page.languages.language.currentText() == "Spanish (detected)"
    assert not learner.page.welcome.isVisible()


def test_a_click_shows_the_card(learner):
    learner.paste(SPANISH)
    learner.click("carpeta")
    card = learner.read()
    for expected in ("Hard", "Looks like\ncarpet", "folder", "For “carpet”, say", "alfombra"):
        assert expected in card
    assert "Did you mean" not in card
    assert not learner.page.side.slot.view.choices


def test_hovering_shows_the_gist(learner):
    learner.paste(SPANISH)
    viewport, point = learner.editor.viewport(), learner.point_at("carpeta")
    QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, point, viewport.mapToGlobal(point)))
    assert "folder" in QToolTip.text()
    QToolTip.hideText()


def test_the_slider_filters_without_checking_again(learner):
    learner.command("Spanish", menu="Sample Text")
    bar, analysis = learner.page.sensitivity, check(learner.editor.text(), native="en")
    counts = []
    for value in (5, 50, 95):
        bar.slider.setValue(value)
        flags = analysis.above((100 - value) / 100)
        hard = sum(flag.entry.kind == "hard" for flag in flags)
        assert not learner.page.live.pending
        assert learner.underlined() == [flag.text for flag in flags]
        assert (bar.hard.text(), bar.soft.text()) == (f"{hard} hard", f"{len(flags) - hard} soft")
        counts.append(len(flags))
    assert counts[0] < counts[-1]


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_sample_has_traps_for_every_other_language(learner, code):
    learner.window.text.show_sample(code)
    for native in LANGUAGES.keys() - {code}:
        learner.pick(learner.page.languages.native, native)
        assert learner.page.languages.language.currentText().startswith(f"{wording.language_name(code)} (")
        assert learner.underlined()


def test_underlines_stay_on_their_words_after_emoji_and_odd_line_ends(learner):
    learner.paste("\ufeff😀😀 Tengo una\u00a0carpeta.\r\n\r\n👩‍👩‍👧 Ella está\u2028embarazada y tiene éxito.")
    assert {"carpeta", "embarazada", "éxito"} <= set(learner.underlined())
    assert "\u00a0" in learner.editor.text()


def test_an_edit_never_leaves_a_stale_underline(learner, qtbot):
    learner.paste(SPANISH)
    learner.click("embarazada")
    learner.editor.insertPlainText("xx")
    before = learner.underlined()
    assert learner.page.live.pending
    assert {"carpeta", "éxito"} <= set(before)
    assert not any("embaraz" in word for word in before)
    assert "embaraz" not in learner.read()
    learner.settle()
    assert learner.underlined() == before


def test_a_change_of_language_clears_the_flags_at_once(learner):
    learner.paste(SPANISH)
    learner.editor.insertPlainText(" y")
    learner.window.preferences.change(native="it")
    assert learner.underlined() == []
    learner.settle()
    assert learner.underlined() == [flag.text for flag in check(learner.editor.text(), native="it").above()]


def test_keys_go_from_flag_to_flag_and_round(learner, qtbot):
    learner.paste(SPANISH)
    words, visited = learner.underlined(), []
    for _ in range(len(words) + 1):
        qtbot.keyClick(learner.editor, Qt.Key.Key_F8)
        visited.append(learner.page.selection.mark.flag.text)
    assert visited == [*words, words[0]]
    qtbot.keyClick(learner.editor, Qt.Key.Key_F8, Qt.KeyboardModifier.ShiftModifier)
    assert learner.page.selection.mark.flag.text == words[-1]


def test_the_list_groups_by_lemma_and_visits_each_occurrence(learner, qtbot):
    learner.paste(SPANISH)
    flags = learner.page.side.flags
    line = flags.model().index(flags.model().stringList().index("carpeta, Hard, ×2"))
    visited = []
    for _ in range(2):
        qtbot.mouseClick(flags.viewport(), Qt.MouseButton.LeftButton, pos=flags.visualRect(line).center())
        visited.append(learner.page.selection.mark.start)
    assert visited == [SPANISH.index("carpeta"), SPANISH.rindex("carpeta")]


def test_the_list_sorts_by_position_or_falseness(learner):
    learner.command("Spanish", menu="Sample Text")
    flags = learner.page.side.flags
    starts = [leading(flags.marks, group).start for group in flags.groups]
    learner.pick(learner.page.side.order, "falseness")
    scores = [group.flag.entry.falseness for group in flags.groups]
    assert starts == sorted(starts)
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize(
    ("language", "text", "notice"),
    [
        ("fr", SPANISH, "looks like Spanish, but was checked as French"),
        (None, "This is a text that was written in my own language.", "your own language"),
        (None, "Tämä teksti on kirjoitettu kokonaan suomeksi tänään.", "not clear"),
        ("es", "Tämä teksti on kirjoitettu kokonaan suomeksi tänään.", "does not look like Spanish"),
    ],
)
def test_a_text_in_another_language_is_no_all_clear(learner, language, text, notice):
    learner.pick(learner.page.languages.language, language)
    learner.paste(text)
    assert notice in learner.read(learner.page.notice)
    assert "No false friends" not in learner.read()


def test_the_notice_offers_the_detected_language(learner):
    learner.pick(learner.page.languages.language, "fr")
    learner.paste(SPANISH)
    learner.page.notice.action.click()
    learner.settle()
    assert "carpeta" in learner.underlined()
    assert learner.page.notice.isHidden()


def test_a_damaged_pack_is_reported(launch, tmp_path):
    shutil.copytree(bundled_pack().files.folder, tmp_path / "pack", ignore=shutil.ignore_patterns("*.npz"))
    (tmp_path / "pack" / "es" / "lexicon-en.tsv.gz").write_bytes(b"damaged")
    learner = launch(lambda: Pack(tmp_path / "pack"), native="en")
    learner.paste(SPANISH)
    assert "dictionaries are missing or damaged" in learner.read(learner.page.notice)
    assert learner.read() == "This text has not been checked."
    assert not learner.page.sensitivity.hard.isVisible()
