import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ffapp.core import check
from ffapp.documents import read_document
from ffapp.documents.document import Source
from ffapp.documents.plain import plain_text

TEXT_FORMATS = ("txt", "md", "html", "srt", "vtt")
FORMATS = (*TEXT_FORMATS, "epub", "docx", "pdf")
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")


def flags_of(path):
    text = read_document(path).text
    flags = check(text, language="es", native="en").flags
    return [(flag.text, flag.entry, text[slice(*flag.sentence)]) for flag in flags]


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_gives_the_same_text_and_flags(samples, suffix):
    document, flags = read_document(path := samples / f"story.{suffix}"), flags_of(path)
    assert document.text.strip() == (samples / "story.txt").read_text("utf-8").strip()
    assert document.plain == (suffix == "txt")
    assert flags == flags_of(samples / "story.txt")
    assert {"carpetas", "embarazada", "éxito"} <= {word for word, _, _ in flags}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("suffix", TEXT_FORMATS)
def test_every_encoding_gives_the_same_flags(samples, tmp_path, suffix, encoding, line_end):
    text = (samples / f"story.{suffix}").read_text("utf-8")
    (path := tmp_path / f"Cuento nº 1.{suffix.upper()}").write_text(text, encoding, newline=line_end)
    assert [flag[:2] for flag in flags_of(path)] == [flag[:2] for flag in flags_of(samples / "story.txt")]


@pytest.mark.parametrize("suffix", ["md", "html", "epub", "docx", "pdf"])
def test_chapters_point_at_their_headings(samples, suffix):
    document = read_document(samples / f"story.{suffix}")
    assert [title for title, _ in document.chapters] == ["La mudanza", "El regreso"]
    assert all(document.text.startswith(title, start) for title, start in document.chapters)


def test_the_title_is_the_documents_own_or_else_the_files(samples):
    titles = [read_document(samples / f"story.{suffix}").title for suffix in ("html", "epub", "txt")]
    assert titles == ["Dos días", "story", "story"]


@given(
    st.text(st.characters(min_codepoint=0x1B, exclude_categories=["Cs"], exclude_characters="\ufeff")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_unicode_text_is_unchanged(text, encoding):
    assert plain_text(Source("a.txt", text.encode(encoding), "cp1252")) == text


@pytest.mark.parametrize("text", ["\U00015a91", "Un éxito\0 más."])
def test_odd_characters_do_not_change_how_a_text_is_read(text):
    assert plain_text(Source("a.txt", text.encode(), None)) == text


@pytest.mark.parametrize("code_page_known", [True, False])
@pytest.mark.parametrize(
    ("text", "code_page"),
    [
        ("Şeful meu a cumpărat o maşină şi două cărţi din ţară.\r\n", "cp1250"),
        ("Mâine mergem la şcoală.", "cp1250"),
        ("Não, a minha irmã não comprou pão nem maçãs.", "cp1252"),
        ("Où est mon frère ? Très près de la forêt, à côté.", "cp1252"),
        ("¿¡Sí!?… «ñ» — 3º", "cp1252"),
    ],
)
def test_windows_code_pages_open(tmp_path, text, code_page, code_page_known):
    (path := tmp_path / "a.txt").write_bytes(text.encode(code_page))
    assert read_document(path, code_page if code_page_known else None).text == text


@pytest.mark.parametrize("suffix", TEXT_FORMATS)
def test_an_empty_file_is_no_error(tmp_path, suffix):
    (path := tmp_path / f"empty.{suffix}").touch()
    assert read_document(path).text == ""


@pytest.mark.parametrize("name", ["download", "story.txt", "story.pdf"])
@pytest.mark.parametrize("suffix", ["epub", "docx", "pdf"])
def test_a_misnamed_book_opens_as_what_it_is(samples, tmp_path, suffix, name):
    shutil.copy(samples / f"story.{suffix}", tmp_path / name)
    document = read_document(tmp_path / name)
    assert document.text.startswith("La mudanza\n\nCompré")
    assert not document.plain


@pytest.mark.parametrize("suffix", FORMATS)
def test_progress_rises_and_can_cancel_at_every_step(samples, suffix):
    shares = []
    read_document(samples / f"story.{suffix}", progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    for steps in range(len(shares)):
        allowed = list(range(steps))
        with pytest.raises(IndexError, match="pop from empty list"):
            read_document(samples / f"story.{suffix}", progress=lambda _, allowed=allowed: allowed.pop())


def test_no_reader_or_exporter_loads_until_it_is_needed():
    script = "import sys, ffapp.documents, ffapp.documents.exports; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = {"charset_normalizer", "genanki", "lxml", "markdown_it", "pypdfium2", "pysubs2", "sqlite3"}
    heavy |= {f"ffapp.documents.exports.{name}" for name in ("deck", "handout", "sheet")}
    assert heavy.isdisjoint(loaded)
