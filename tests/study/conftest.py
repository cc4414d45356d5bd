import pytest

from ffapp.core import bundled_pack, check
from ffapp.study import Notebook, Store, example_of


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "mis palabras #1 ñ?" / "words.sqlite3")


@pytest.fixture
def notebook(store):
    return Notebook(store, "es", "en")


@pytest.fixture
def trap():
    return bundled_pack().lexicon("es", "en").trap


@pytest.fixture
def save_from(notebook):
    """Save a lemma as the window does, from its flag in a text."""

    def save(text, lemma):
        flag = next(f for f in check(text, language="es", native="en").flags if f.entry.lemma == lemma)
        notebook.save(flag.entry, example_of(text, flag))

    return save
