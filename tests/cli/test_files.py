import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent.parent / "documents" / "samples"


def test_check_reads_a_book(ffapp):
    code, out, _ = ffapp("check", SAMPLES / "story.epub", "--native", "en", "--format", "json")
    result = json.loads(out)
    assert (code, result["language"]) == (0, "es")
    assert "carpetas" in [result["text"][flag["start"] : flag["end"]] for flag in result["flags"]]


def test_a_romanian_windows_file_needs_no_language(ffapp, tmp_path):
    text = "Şeful meu a cumpărat două cărţi.\r\nMâine mergem la şcoală.\r\n"
    (path := tmp_path / "a.txt").write_bytes(text.encode("cp1250"))
    result = json.loads(ffapp("check", path, "--native", "en", "--format", "json")[1])
    assert (result["language"], result["text"]) == ("ro", text)


@pytest.mark.parametrize(("format", "start"), [("csv", b"\xef\xbb\xbf"), ("html", b"<!DOC"), ("apkg", b"PK")])
def test_exports_go_to_the_output_file(ffapp, tmp_path, format, start):
    options = "--native", "en", "--format", format, "--output", tmp_path / "out"
    assert ffapp("check", SAMPLES / "story.docx", *options) == (0, "", "")
    assert (tmp_path / "out").read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([SAMPLES / "locked.pdf"], "password"),
        (["a.html", "--format", "apkg"], "needs --output"),
        (["a.html", "--output", "out.txt"], "needs --format"),
        (["a.html", "--format", "html", "--output", "./a.html"], "would write over"),
        (["a.html", "--format", "csv", "--output", "gone/out.csv"], "cannot write"),
    ],
)
def test_bad_files_and_outputs_exit_2_with_one_line(ffapp, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    Path("a.html").write_text("<p>Dos carpetas.")
    code, out, err = ffapp("check", *arguments, "--language", "es", "--native", "en")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.html", "<p>Dos carpetas.")]
