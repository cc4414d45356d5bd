from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from ffapp.study import history, new_round, record_answer, workload

NOW = datetime(2026, 3, 10, 12, tzinfo=UTC)


def practise(notebook, now, right=True, source="saved"):
    questions = new_round(notebook, source, now=now, seed=0)
    for question in questions:
        record_answer(notebook, question, question.answer if right else "", now)
    return questions


def test_a_word_is_asked_both_ways_with_its_sentence_and_its_trap(notebook, save_from):
    save_from("Fue un éxito.", "éxito")
    asked = {question.asks: question for _ in range(2) for question in practise(notebook, NOW)}
    meaning, word = asked["meaning"], asked["word"]
    assert (meaning.prompt, meaning.answer, meaning.tempting) == ("éxito", "success", "exit")
    assert (word.prompt, word.answer, word.tempting) == ("exit", "salida", "éxito")
    assert meaning.example == ("Fue un ", "éxito", ".")
    assert new_round(notebook, "saved", now=NOW) == []
    assert workload(notebook, "saved", NOW) == (0, 0, NOW + timedelta(minutes=10))


@pytest.mark.parametrize("seed", range(3))
def test_exactly_one_option_is_right(notebook, seed):
    questions = new_round(notebook, "commonest", size=60, seed=seed)
    assert len({question.entry.lemma for question in questions}) == 60
    for question in questions:
        entry = question.entry
        right = entry.meanings if question.asks == "meaning" else entry.corrections
        trap = entry.lookalike if question.asks == "meaning" else entry.lemma
        assert len(set(question.options)) == 4
        assert set(question.options) & set(right) == {question.answer}
        assert (trap in question.options) == (entry.kind == "hard")


def test_right_answers_lengthen_the_wait_and_a_wrong_one_resets_it(notebook, trap):
    notebook.save(trap("carpeta"))
    (question,) = new_round(notebook, "saved", now=NOW)
    now, waits = NOW, []
    for choice in [question.answer] * 4 + [question.tempting]:
        due = record_answer(notebook, question, choice, now)
        waits.append(due - now)
        now = due
    assert waits[0] < waits[1] < waits[2] < waits[3] > timedelta(days=7)
    assert waits[4] < timedelta(hours=1)


def test_due_cards_come_before_new_ones(notebook):
    missed = {(q.entry.lemma, q.asks) for q in practise(notebook, NOW, right=False, source="commonest")}
    later = NOW + timedelta(hours=1)
    assert workload(notebook, "commonest", later)[:2] == (10, 90)
    assert {(q.entry.lemma, q.asks) for q in new_round(notebook, "commonest", now=later)} == missed


def test_only_words_with_something_to_learn_are_asked(notebook, trap):
    for entry in (
        trap("carpeta"),
        trap("éxito"),
        replace(trap("éxito"), lemma="zz", meanings=(), corrections=()),
    ):
        notebook.save(entry)
    notebook.set_known("carpeta")
    notebook.hide(trap("éxito"))
    assert new_round(notebook, "saved") == []
    assert workload(notebook, "saved") == (0, 0, None)


def test_history_counts_each_days_answers(notebook, trap):
    notebook.save(trap("carpeta"))
    practise(notebook, NOW, right=False)
    practise(notebook, later := NOW + timedelta(days=2))
    days = history(notebook, 4, today := later.astimezone().date())
    assert [day[1:] for day in days] == [(0, 0), (0, 1), (0, 0), (1, 0)]
    assert days[-1].date == today
