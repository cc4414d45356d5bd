import shutil
import subprocess
import sys

import pytest

from ffapp.core import InputError
from ffapp.documents import read_document, save_text


def test_saved_text_reads_back_unchanged(tmp_path):
    (path := tmp_path / "a.txt").write_text("antes", "utf-16")
    save_text(path, text := "Ş 🎉\r\néxito\n")
    assert read_document(path).text == text
    assert list(tmp_path.iterdir()) == [path]


def test_a_link_and_its_files_permissions_survive(tmp_path):
    (path := tmp_path / "a.txt").touch(0o600)
    (link := tmp_path / "link.txt").symlink_to(path)
    save_text(link, "nuevo")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (True, "nuevo", 0o600)


@pytest.mark.parametrize(
    ("sample", "name"),
    [("story.epub", "a.EPUB"), ("story.srt", "a.srt"), ("story.pdf", "a.txt"), ("locked.docx", "a.doc")],
)
def test_a_book_is_never_written_over(samples, tmp_path, sample, name):
    shutil.copy(samples / sample, tmp_path / name)
    with pytest.raises(InputError, match="cannot save plain text"):
        save_text(tmp_path / name, "Hola")
    assert (tmp_path / name).read_bytes() == (samples / sample).read_bytes()


@pytest.mark.parametrize(
    ("name", "cause"), [("gone/a.txt", "No such file"), (".", "a folder"), ("a" * 300, "too long")]
)
def test_a_place_that_takes_no_file(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        save_text(tmp_path / name, "Hola")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_write_that_runs_out_of_room_leaves_the_old_file(tmp_path):
    (path := tmp_path / "a.txt").write_text("antes")
    script = (
        "import pathlib, resource, sys; from ffapp.documents import save_text;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100));"
        "save_text(pathlib.Path(sys.argv[1]), 'x' * 999)"
    )
    result = subprocess.run([sys.executable, "-B", "-c", script, path], capture_output=True, text=True)
    assert "InputError: cannot write" in result.stderr
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "antes")
