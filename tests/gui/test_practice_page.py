from PySide6.QtCore import Qt

from ffapp.gui.practice_overview import Overview
from ffapp.gui.question_card import QuestionCard


def start(learner):
    page = learner.visit("practice")
    learner.press(Qt.Key.Key_Return)
    learner.wait_until(lambda: isinstance(page.slot.view, QuestionCard))
    return page


def answer(learner, question, option):
    learner.press(str(question.options.index(option) + 1))


def test_a_whole_round_by_keyboard_reaches_the_plot(learner):
    page = start(learner)
    assert page.source.currentData() == "commonest"
    for number in range(10):
        question = page.slot.view.question
        learner.press(Qt.Key.Key_Return)  # which neither answers nor skips
        if number < 7:
            answer(learner, question, question.answer)
            assert "Right!" in learner.read(page)
        learner.press("0")  # a second answer does not count
        learner.press(Qt.Key.Key_Return)
    learner.wait_until(
        lambda: isinstance(page.slot.view, Overview) and page.slot.view.plot.days[-1][1:] == (7, 3)
    )
    assert "7 of 10 right" in learner.read(page)
    assert "7 right, 3 wrong" in page.slot.view.plot.accessibleDescription()
    learner.press(Qt.Key.Key_Return)
    learner.wait_until(lambda: isinstance(page.slot.view, QuestionCard))


def test_a_saved_word_comes_with_its_sentence_and_its_trap(learner):
    learner.paste("Compró una carpeta azul para el trabajo.")
    learner.save("carpeta")
    page = start(learner)
    question = page.slot.view.question
    answer(learner, question, question.tempting)
    assert "That is the false friend" in learner.read(page)
    assert "azul para el trabajo" in learner.read(page)
    learner.press(Qt.Key.Key_Escape)
    learner.wait_until(lambda: "0 of 1 right" in learner.read(page))


def test_with_no_saved_words_it_says_what_to_do(learner):
    page = learner.visit("practice")
    learner.pick(page.source, "saved")
    learner.wait_until(lambda: "Save words as you read" in learner.read(page))
    assert not page.slot.view.start.isEnabled()
