import subprocess
import sys

import pytest

from ffapp.core import LANGUAGES, InputError, bundled_pack
from ffapp.core.atlas import families, overview
from ffapp.core.drift import partings, story


def test_the_overview_has_the_accepted_tree():
    found = overview(bundled_pack())
    assert set(found.tree.forks()[0].languages) == {"es", "pt"}
    assert found.tree.branches[1].languages == ("la",)
    assert set(found.similarities) == {*LANGUAGES, "la"}
    assert found.similarities["es"]["ro"] == found.similarities["ro"]["es"] < found.similarities["es"]["it"]


def test_a_word_belongs_to_one_family_at_most():
    members = [member[:2] for family in families(bundled_pack()) for member in family.members]
    assert len(members) == len(set(members))


def test_a_story_runs_from_the_faithful_word_to_the_one_that_left():
    found = story(bundled_pack(), "Éxitos", language="es", native="en")
    assert (found.word, found.etymon, found.meanings[0]) == ("éxito", "exitus", "exit")
    assert (found.branches[0].lemma, found.branches[0].meanings) == ("exit", ())
    assert found.branches[-1].meanings[0] == "success"


def test_a_doublet_that_is_asked_for_takes_its_languages_place():
    for word in "fragile", "frêle":
        found = story(bundled_pack(), word, language="fr", native="en")
        assert [branch.lemma for branch in found.branches if branch.language == "fr"] == [word]
        assert found.etymon == "fragilis"


@pytest.mark.parametrize("word", ["", "zzxq", "a\tb", "=|"])
@pytest.mark.parametrize("language", ["es", "la"])
def test_an_unknown_word_has_no_story(word, language):
    assert story(bundled_pack(), word, language=language, native="en").branches == ()


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match="unknown language 'de'"):
        story(bundled_pack(), "Gift", language="de", native="en")


def test_partings_are_those_of_a_direction_or_those_from_latin():
    assert ("attendre", "attend") in [each[:2] for each in partings(bundled_pack(), "fr", "en")]
    assert partings(bundled_pack(), "la", "es") == partings(bundled_pack(), "es", "la")


def test_the_overview_needs_no_numpy():
    code = (
        "import sys, ffapp.core as c, ffapp.core.drift, ffapp.core.atlas as a; a.overview(c.bundled_pack())"
    )
    subprocess.run([sys.executable, "-c", code + "; assert 'numpy' not in sys.modules"], check=True)
