import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ffapp.documents import MOST_CHARACTERS

SAMPLES = Path(__file__).parent.parent / "documents" / "samples"
ES_EN = ("--language", "es", "--native", "en")
VERBS = ("check", "compare", "lookup")


def cause_of(outcome):
    code, out, err = outcome
    assert (code, out, err.count("\n")) == (2, "", 1)
    return err


def start(verb, **streams):
    command = [sys.executable, "-m", "ffapp", verb, "-", *ES_EN]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0, **streams)


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone.txt", "No such file"),
        ("./folder", "a folder"),
        ("photo.png", "a picture"),
        ("half.docx", "half.docx is"),
        ("half.pdf", "half.pdf is"),
        pytest.param("a" * 300 + ".txt", "too long", id="long name"),
    ],
)
def test_a_file_that_cannot_be_read(ffapp, tmp_path, monkeypatch, verb, name, cause):
    monkeypatch.chdir(tmp_path)
    Path("folder").mkdir()
    Path("photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    for suffix in "docx", "pdf":
        data = (SAMPLES / f"story.{suffix}").read_bytes()
        Path(f"half.{suffix}").write_bytes(data[: len(data) // 2])
    assert cause in cause_of(ffapp(verb, name, *ES_EN))


@pytest.mark.parametrize("verb", VERBS)
def test_the_same_language_twice(ffapp, verb):
    assert "both Spanish" in cause_of(ffapp(verb, "-", "--language", "es", "--native", "es"))


@pytest.mark.parametrize("threshold", ["-0.1", "1.01", "nan", "inf", "half", ""])
def test_a_threshold_out_of_range(ffapp, threshold):
    assert "0 to 1" in cause_of(ffapp("check", "-", *ES_EN, f"--threshold={threshold}"))


@pytest.mark.parametrize("verb", VERBS)
def test_empty_text_is_no_error(ffapp, verb):
    code, out, err = ffapp(verb, "-", *ES_EN, "--format", "json")
    answers = json.loads(out)
    assert (code, err, answers["flags"] if verb == "check" else answers) == (0, "", [])


def test_an_endless_word_is_no_file_name(ffapp):
    assert ffapp("lookup", "a" * 5000, *ES_EN)[1].endswith("not in the dictionary\n")


def test_a_repeated_word_is_answered_on_each_line(ffapp):
    answers = json.loads(ffapp("lookup", "-", *ES_EN, "--format", "json", stdin="carpetas\n\n" * 2000)[1])
    assert [answer["lemma"] for answer in answers] == ["carpeta", None] * 2000


@pytest.mark.parametrize("verb", VERBS)
def test_standard_input_has_the_limit_of_a_file(ffapp, verb):
    assert "10,000,000 characters" in cause_of(ffapp(verb, "-", *ES_EN, stdin="a" * (MOST_CHARACTERS + 1)))


@pytest.mark.parametrize("verb", VERBS)
def test_a_pipe_is_refused_before_it_ends(verb):
    with start(verb) as process:
        with pytest.raises(OSError):
            for _ in range(100):
                process.stdin.write("€".encode() * 1_000_000)
        assert b"10,000,000 characters" in process.stderr.read()
    assert process.returncode == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows tells a closed pipe as an invalid argument")
@pytest.mark.parametrize("verb", VERBS)
def test_a_closed_pipe_gives_no_traceback(verb):
    reading, writing = os.pipe()
    os.close(reading)
    with start(verb, stdout=writing) as process:
        os.close(writing)
        assert process.communicate(b"carpetas\tcarpet\n")[1] == b""
    assert process.returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_gives_one_line():
    with Path("/dev/full").open("wb") as full, start("check", stdout=full) as process:
        err = process.communicate(b"Dos carpetas.")[1]
    assert (process.returncode, err) == (2, b"ffapp: cannot write the output: No space left on device\n")
