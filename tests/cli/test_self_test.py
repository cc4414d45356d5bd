import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ffapp
from ffapp.core.resources import resources_folder
from ffapp.documents import SUFFIXES


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def self_test(tmp_path, home):
    """In a process of its own, as it makes the one QApplication."""

    def run(*options, platform="offscreen"):
        kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        environment = kept | {"HOME": str(home), "TMPDIR": str(home), "QT_QPA_PLATFORM": platform}
        call = [sys.executable, "-m", "ffapp", "self-test", *options]
        done = subprocess.run(call, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout.splitlines()

    return run


@pytest.fixture
def installed(tmp_path):
    """A copy of the package, which `self_test` finds first."""
    package = shutil.copytree(Path(ffapp.__file__).parent, tmp_path / "ffapp")
    shutil.copytree(resources_folder(), package / "resources", copy_function=os.symlink)
    return package


def failures(lines):
    return [line for line in lines if line.startswith("FAILED")]


def test_it_passes_and_leaves_nothing_behind(self_test, tmp_path, home):
    code, lines = self_test("--screenshot", "window.png")
    assert (code, failures(lines)) == (0, [])
    assert {f"ok      read {suffix}" for suffix in SUFFIXES} <= set(lines)
    assert (tmp_path / "window.png").read_bytes().startswith(b"\x89PNG")
    assert not [*home.rglob("*ffapp*")]


def test_it_names_each_part_that_is_lost(self_test, installed):
    for name in ("documents/readers/pdf.py", "resources/translations/ffapp_fr.qm"):
        (installed / name).unlink()
    next((installed / "resources/pack/ro").iterdir()).unlink()
    code, lines = self_test()
    pack, reader, window = failures(lines)
    assert code == 1
    assert "pack" in pack
    assert "read .pdf" in reader
    assert "translations are missing" in window


def test_a_screenshot_that_cannot_be_saved_fails(self_test):
    code, lines = self_test("--screenshot", "nowhere/window.png")
    assert code == 1
    assert "cannot write" in failures(lines)[0]


def test_it_fails_where_qt_cannot_start(self_test):
    code, lines = self_test(platform="absent")
    assert code == 1
    assert failures(lines)
