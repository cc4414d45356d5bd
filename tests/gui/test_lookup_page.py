from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from ffapp.gui.picture import Picture


def press(widget, text):
    [button for button in widget.findChildren(QPushButton) if button.text() == text][-1].click()


def test_a_double_click_looks_up_any_word_beside_the_text(learner, qtbot):
    learner.paste("Los perros comen en la casa.")
    qtbot.mouseDClick(learner.editor.viewport(), Qt.MouseButton.LeftButton, pos=learner.point_at("perros"))
    learner.wait_until(lambda: "Nearest in meaning" in learner.read())
    assert learner.read().startswith("perro\nSpanish\ndog")


def test_search_gives_meanings_and_lookalikes_that_lead_to_a_comparison(learner, qtbot):
    page = learner.window.tabs.lookup
    qtbot.keyClick(learner.editor, Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    learner.pick(page.language, "it")
    qtbot.keyClicks(learner.window.focusWidget(), "burro")
    learner.wait_until(lambda: "butter" in learner.read(page.word_slot))
    assert "Spanish" in learner.read(page.word_slot)
    press(page.word_slot.view, "burro")
    learner.wait_until(
        lambda: page.native.currentData() != "en" and "burro / burro" in learner.read(page.pair_slot)
    )
    assert "Hard" in learner.read(page.pair_slot)


def test_the_card_leads_to_the_picture(learner):
    learner.paste("Tengo una carpeta azul.")
    learner.click("carpeta")
    press(learner.page.side.slot.view, "Why?")
    page = learner.window.tabs.lookup
    learner.wait_until(lambda: "carpeta / carpet" in learner.read(page.pair_slot))
    picture = page.pair_slot.view.findChild(Picture)
    assert not picture.grab().isNull()
    order = picture.accessibleDescription().partition(": ")[2].split(", ")
    assert order.index("folder") < order.index("carpet")


def test_an_unknown_word_is_said_to_be_so(learner, qtbot):
    page = learner.window.tabs.lookup
    learner.command("Look Up a Word")
    qtbot.keyClicks(page.word, "<b>zzxq")
    qtbot.keyClicks(page.lookalike, "carpet")
    learner.wait_until(lambda: "Unknown" in learner.read(page.pair_slot))
    assert "<b>zzxq\nSpanish\nNot in the dictionary" in learner.read(page.word_slot)


def test_choosing_the_other_sides_language_swaps_them(learner):
    page = learner.window.tabs.lookup
    learner.command("Look Up a Word")
    learner.pick(page.language, "en")
    assert page.native.currentData() == "es"
