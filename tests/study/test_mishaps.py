"""Real processes that are killed, run out of room, lose the right to write, or write at once."""

import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from ffapp.study import Notebook, Store

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals, limits and users")

WRITER = """
import os, pathlib, resource, signal, sys
from ffapp.core import Entry
from ffapp.study import Example, Notebook, Store, StoreError

path, prefix, count, mishap = sys.argv[1:]
exec(mishap)
notebook = Notebook(Store(pathlib.Path(path)), "es", "en")
for number in range(int(count)):
    lemma = f"{prefix}{number}"
    try:
        notebook.save(Entry(lemma, "x", "hard", 1, None, ("y",), ()), Example("z" * 3000, lemma, "."))
        print("saved", lemma, flush=True)
    except StoreError as error:
        print("failed", lemma, error, flush=True)
"""


def writer(path, prefix, count, mishap=""):
    command = [sys.executable, "-B", "-c", WRITER, path, prefix, str(count), mishap]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def outcome(process, lines=()):
    """The lemmas that were confirmed, and the lines that reported a failure."""
    with process:
        lines = [*lines, *process.stdout]
    confirmed = {line.split()[1] for line in lines if line.startswith("saved") and line.endswith("\n")}
    return confirmed, [line for line in lines if line.startswith("failed")]


def saved_in(path):
    store = Store(path)
    assert store.set_aside is None
    return Notebook(store, "es", "en").marks().saved


def test_every_confirmed_save_survives_a_kill(store):
    confirmed = set()
    for attempt in range(1, 5):
        process = writer(store.path, f"run{attempt}-", 100_000)
        lines = [process.stdout.readline() for _ in range(3 * attempt)]
        process.kill()
        confirmed |= outcome(process, lines)[0]
        assert process.returncode == -signal.SIGKILL
        assert confirmed <= saved_in(store.path)
    assert len(confirmed) >= 30


def limit(store):
    """Room for a few saves. The kernel holds root to it too, and fails the write as a full disk does."""
    size = store.path.stat().st_size + 22_000
    return f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"


def test_a_death_halfway_through_writing_the_file_is_rolled_back(store):
    fatal = "resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); signal.signal(signal.SIGXFSZ, signal.SIG_DFL)"
    confirmed, _ = outcome(process := writer(store.path, "w", 30, f"{fatal}; {limit(store)}"))
    assert process.returncode == -signal.SIGXFSZ
    assert store.path.with_name(store.path.name + "-journal").exists()
    assert saved_in(store.path) == confirmed != set()


def test_on_a_full_disk_every_save_is_kept_or_reported(store):
    confirmed, failures = outcome(writer(store.path, "w", 30, limit(store)))
    assert 0 < len(confirmed) == 30 - len(failures) < 30
    assert all("the disk is full" in failure for failure in failures)
    assert saved_in(store.path) == confirmed


def test_in_a_read_only_folder_the_store_opens_and_every_save_is_reported():
    # Root may write anywhere, so the writer gives that up, in a folder that other users can reach.
    as_a_user = "os.getuid() or os.setuid(65534)"
    with tempfile.TemporaryDirectory() as folder:
        confirmed, _ = outcome(writer(path := Path(folder, "words.sqlite3"), "before", 2))
        path.chmod(0o666)
        path.parent.chmod(0o555)
        later, failures = outcome(writer(path, "after", 3, as_a_user))
        assert (later, ["read-only" in failure for failure in failures]) == (set(), [True] * 3)
        assert saved_in(path) == confirmed == {"before0", "before1"}


def test_processes_that_create_and_write_one_store_at_once_lose_nothing(tmp_path):
    processes = [writer(tmp_path / "words.sqlite3", prefix, 40) for prefix in "abc"]
    assert [outcome(process)[1] for process in processes] == [[], [], []]
    assert len(saved_in(tmp_path / "words.sqlite3")) == 120
