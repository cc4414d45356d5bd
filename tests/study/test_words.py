from dataclasses import replace
from typing import get_args

import pytest

from ffapp.core import bundled_pack
from ffapp.study import COMMONEST_TRAPS, Order, Query, list_words


def lemmas(notebook, query):
    return [word.entry.lemma for word in list_words(notebook, query)]


@pytest.mark.parametrize("order", get_args(Order))
def test_every_order_lists_the_whole_lexicon(notebook, order):
    lexicon = bundled_pack().lexicon("es", "en")
    assert sorted(lemmas(notebook, Query(order=order))) == sorted(entry.lemma for entry in lexicon)


@pytest.mark.parametrize("search", ["EXITO", " éxit", "e\u0301xito", "success"])
def test_search_ignores_accents_and_capitals(notebook, search):
    found = lemmas(notebook, Query(search))
    assert "éxito" in found
    assert "carpeta" not in found


def test_accents_sort_with_their_letter(notebook, trap):
    notebook.save(replace(trap("carpeta"), lemma="zzgone"))
    found = lemmas(notebook, Query(order="lemma", reverse=True))
    assert found.index("zzgone") < found.index("éxito") < found.index("carpeta")


def test_filters_combine(notebook):
    words = list_words(notebook, Query(kinds=("hard",), least_falseness=0.8, least_zipf=4))
    assert {(w.entry.kind, w.entry.falseness >= 0.8, w.entry.zipf >= 4) for w in words} == {
        ("hard", True, True)
    }


def test_the_commonest_traps_make_room_as_they_become_known(notebook):
    before = lemmas(notebook, COMMONEST_TRAPS)
    notebook.set_known(before[0])
    after = lemmas(notebook, COMMONEST_TRAPS)
    assert (len(after), after[:99]) == (100, before[1:])
    assert set(lemmas(notebook, replace(COMMONEST_TRAPS, order="lemma"))) == set(after)
    assert lemmas(notebook, Query(statuses=("known",))) == before[:1]


def test_saved_words_outlive_a_pack_and_follow_its_corrections(notebook, trap):
    notebook.save(replace(trap("carpeta"), lemma="zzgone", meanings=("kept",)))
    notebook.save(replace(trap("éxito"), meanings=("outdated",)))
    saved = {
        word.entry.lemma: word.entry.meanings for word in list_words(notebook, Query(statuses=("saved",)))
    }
    assert saved == {"zzgone": ("kept",), "éxito": trap("éxito").meanings}
