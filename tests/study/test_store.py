import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from ffapp.study import NewerStoreError, Notebook, Store, StoreError, history, new_round, record_answer


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(statement)


def test_a_version_1_store_opens_whole(tmp_path):
    shutil.copy(Path(__file__).with_name("version-1.sqlite3"), path := tmp_path / "words.sqlite3")
    notebook = Notebook(Store(path), "es", "en")
    marks = notebook.marks()
    assert (marks.saved, marks.known, marks.hidden) == ({"carpeta"}, {"éxito"}, {"ropa"})
    assert marks.edited == {"librería": ("bookshop",)}
    assert notebook.example("carpeta") == ("Compré dos ", "carpetas", ".")
    assert history(notebook, 1, date(2026, 3, 10))[0].right == 1
    (question,) = new_round(notebook, "saved")
    assert record_answer(notebook, question, question.answer).date() > date(2026, 3, 10)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_text("my shopping list"),
        lambda path: path.write_bytes(path.read_bytes()[:10_000]),
        lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096),
        lambda path: execute(path, "DROP TABLE known"),
        lambda path: execute(path, "PRAGMA application_id = 7"),
    ],
)
def test_a_damaged_store_is_set_aside_and_never_overwritten(store, damage):
    kept = {}
    for _ in range(2):
        damage(store.path)
        data = store.path.read_bytes()
        kept[Store(store.path).set_aside] = data
    Notebook(store, "es", "en").set_known("carpeta")
    assert len(kept) == 2
    assert all(path.read_bytes() == data for path, data in kept.items())
    assert Store(store.path).set_aside is None


def test_a_newer_store_is_left_untouched(store, notebook):
    execute(store.path, "PRAGMA user_version = 2")
    before = store.path.read_bytes()
    with pytest.raises(NewerStoreError, match="newer False Friends"):
        Store(store.path)
    with pytest.raises(NewerStoreError):
        notebook.set_known("carpeta")
    assert (store.path.read_bytes(), list(store.path.parent.iterdir())) == (before, [store.path])


def test_a_backup_restores_and_the_restore_can_be_undone(store, notebook, save_from, tmp_path):
    save_from("Mi carpeta.", "carpeta")
    backed_up = notebook.marks()
    store.backup(tmp_path / "backup")
    notebook.unsave("carpeta")
    notebook.set_known("éxito")
    latest = notebook.marks()
    replaced = store.restore(tmp_path / "backup")
    assert (notebook.marks(), notebook.example("carpeta")) == (backed_up, ("Mi ", "carpeta", "."))
    store.restore(replaced)
    assert notebook.marks() == latest


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("a letter"), "damaged"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.unlink(), "missing"),
        (lambda path: execute(path, "PRAGMA user_version = 2"), "newer"),
    ],
)
def test_a_bad_backup_changes_nothing(store, notebook, tmp_path, spoil, cause):
    store.backup(path := tmp_path / "backup")
    spoil(path)
    notebook.set_known("carpeta")
    with pytest.raises(StoreError, match=cause):
        store.restore(path)
    assert notebook.marks().known == {"carpeta"}


def test_a_backup_needs_a_place_of_its_own(store, tmp_path):
    for path in store.path, tmp_path, tmp_path / "gone" / "backup":
        with pytest.raises(StoreError):
            store.backup(path)
    assert list(store.path.parent.iterdir()) == [store.path]
