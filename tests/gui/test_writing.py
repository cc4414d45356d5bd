import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt

from ffapp.core import check

SENTENCES = [
    "Compré dos carpetas persas para el suelo.",
    "¿Dónde está el éxito del edificio?",
    "Estoy muy embarazada por mi error.",
    "LA CARPETA ES ROJA.",
    "Ayer realicé que era tarde.",
]
SEPARATORS = [" ", "\n", "\n\n", "\r\n", "\u00a0", " 😀 ", " 𝔸\t"]


@pytest.fixture
def writer(learner, qtbot):
    learner.pick(learner.page.languages.language, "es")
    qtbot.mouseClick(learner.page.languages.writing, Qt.MouseButton.LeftButton)
    return learner


def test_one_click_replaces_and_one_undo_restores(writer, qtbot):
    text = "😀 Compré dos carpetas persas."
    writer.paste(text)
    writer.click("carpetas")
    assert "Did you mean “carpet”?" in writer.read()
    assert writer.editor.text() == text
    choice = next(choice for choice in writer.page.side.slot.view.choices if choice.text() == "alfombras")
    qtbot.mouseClick(choice, Qt.MouseButton.LeftButton)
    assert writer.editor.text() == "😀 Compré dos alfombras persas."
    qtbot.keyClicks(writer.editor, "x")
    for expected in ("😀 Compré dos alfombras persas.", text):
        qtbot.keyClick(writer.editor, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
        assert writer.editor.text() == expected


def test_the_article_is_mended_and_the_gender_named(writer, qtbot):
    writer.paste("No encuentro el éxito del edificio.")
    writer.click("éxito")
    assert "feminine" in writer.read()
    qtbot.keyClick(writer.editor, Qt.Key.Key_Period, Qt.KeyboardModifier.ControlModifier)
    assert writer.editor.text() == "No encuentro la salida del edificio."


def test_reading_mode_never_corrects(learner):
    learner.paste(SENTENCES[0])
    learner.click("carpetas")
    learner.command("Apply First Replacement")
    assert learner.editor.text() == SENTENCES[0]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.tuples(st.sampled_from(SEPARATORS), st.sampled_from(SENTENCES)), min_size=1, max_size=4),
    st.data(),
)
def test_apply_does_what_the_core_says_and_undo_restores(writer, pieces, data):
    writer.paste(SENTENCES[0] + "".join(separator + sentence for separator, sentence in pieces))
    text = writer.editor.text()
    flags = check(text, language="es", native="en", mode="writing").above()
    number = data.draw(st.sampled_from([at for at, flag in enumerate(flags) if flag.replacements]))
    choice = data.draw(st.integers(0, len(flags[number].replacements) - 1))
    writer.editor.go_to(writer.page.live.marks[number].start + 1)
    writer.page.side.slot.view.choices[choice].click()
    assert writer.editor.text() == flags[number].replacements[choice].apply(text)
    writer.editor.undo()
    assert writer.editor.text() == text
