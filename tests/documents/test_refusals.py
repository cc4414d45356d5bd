import random
import zipfile
import zlib

import pytest

from ffapp.core import InputError
from ffapp.documents import MOST_CHARACTERS, read_document
from ffapp.documents.limits import (
    MOST_FILE_BYTES,
    MOST_HTML_TAGS,
    MOST_MARKUP_BYTES,
    MOST_MEMBERS,
    MOST_PAGES,
    MOST_UNPACKED_BYTES,
    MOST_XML_TAGS,
)


def refusal(path):
    with pytest.raises(InputError) as error:
        read_document(path)
    assert path.name in str(error.value)
    assert "\n" not in str(error.value)
    return str(error.value)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        ("photo.txt", b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a picture"),
        ("letter.rtf", b"{\\rtf1 Hola}", "Rich Text"),
        ("program", bytes(range(128)), "not a text file"),
        ("book.pdf", b"<html>Not found</html>", "damaged"),
        ("book.epub", b"", "damaged"),
        ("film.srt", b"Hola", "no cue times"),
    ],
)
def test_a_file_that_is_no_document(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    assert cause in refusal(tmp_path / name)


def test_a_folder_and_a_missing_file(tmp_path):
    assert "a folder" in refusal(tmp_path)
    assert "No such file" in refusal(tmp_path / "gone.txt")


def test_locked_books(samples, epub):
    lock = '<encryption><CipherReference URI="book/p%C3%A1g%200.xhtml"/></encryption>'
    assert "DRM" in refusal(epub(["x"], {"META-INF/encryption.xml": lock}))
    assert "password" in refusal(samples / "locked.pdf")
    assert "password" in refusal(samples / "locked.docx")


def test_scans(pdf, epub):
    assert "scan" in refusal(pdf([[], [(30, "2")]]))
    assert "scan" in refusal(epub(['<img src="page.png"/>']))


@pytest.mark.parametrize("suffix", ["epub", "docx", "pdf"])
def test_half_a_download(samples, tmp_path, suffix):
    data = (samples / f"story.{suffix}").read_bytes()
    (path := tmp_path / f"half.{suffix}").write_bytes(data[: len(data) // 2])
    assert "damaged" in refusal(path)


@pytest.mark.parametrize("suffix", ["epub", "docx", "pdf", "html", "srt", "vtt", "md"])
def test_damage_anywhere_gives_a_text_or_a_refusal(samples, tmp_path, suffix):
    chance, path = random.Random(0), tmp_path / f"damaged.{suffix}"
    for _ in range(60):
        data = bytearray((samples / f"story.{suffix}").read_bytes())
        for _ in range(3):
            data[chance.randrange(len(data))] = chance.randrange(256)
        path.write_bytes(data)
        try:
            assert read_document(path, "cp1252").text.encode()
        except InputError as error:
            assert path.name in str(error)


def test_damage_within_a_sound_archive(epub):
    assert "damaged" in refusal(epub([], {"book/book.opf": '<package><item id="&#xd800;"/></package>'}))


def test_the_longest_text_opens_and_one_more_character_does_not(tmp_path):
    (path := tmp_path / "long.txt").write_text("é" * MOST_CHARACTERS, "utf-8")
    assert len(read_document(path).text) == MOST_CHARACTERS
    path.write_text("é" * (MOST_CHARACTERS + 1), "utf-8")
    assert "10,000,000 characters" in refusal(path)


def test_too_long_a_book(epub):
    assert "10,000,000 characters" in refusal(epub(["a" * (MOST_CHARACTERS // 2 + 1)] * 2))


def test_too_large_a_file(tmp_path):
    with (path := tmp_path / "large.pdf").open("wb") as file:
        file.truncate(MOST_FILE_BYTES + 1)
    assert "200 MB" in refusal(path)


@pytest.mark.parametrize(
    ("member", "size"), [("word/document.xml", MOST_MARKUP_BYTES), ("word/film.mp4", MOST_UNPACKED_BYTES)]
)
def test_an_archive_that_unpacks_to_too_much(tmp_path, member, size):
    path = tmp_path / "small.docx"
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file,
        file.open(member, "w") as part,
    ):
        for _ in range(size // 10**6 + 1):
            part.write(bytes(10**6))
    assert f"more than {size // 10**6} MB" in refusal(path)


def test_too_many_tags(tmp_path, archive, epub):
    (page := tmp_path / "a.html").write_text("<p>" * (MOST_HTML_TAGS + 1))
    half = "<p/>" * (MOST_HTML_TAGS // 2 + 1)
    assert "1,000,000 HTML tags" in refusal(page)
    assert "1,000,000 HTML tags" in refusal(epub([half, half]))
    assert "3,000,000 XML tags" in refusal(
        archive("a.docx", {"word/document.xml": "<p/>" * (MOST_XML_TAGS + 1)})
    )


def test_too_many_files_or_pages(archive, pdf):
    assert "10,000 files" in refusal(archive("a.epub", dict.fromkeys(map(str, range(MOST_MEMBERS + 1)), "")))
    assert "20,000 pages" in refusal(pdf([[]] * (MOST_PAGES + 1)))


@pytest.mark.parametrize(
    ("unit", "size", "cause"),
    [
        (b" ", MOST_MARKUP_BYTES, "60 MB"),
        (b"(una carpeta azul)' ", 2 * MOST_CHARACTERS, "10,000,000 characters"),
    ],
)
def test_a_pdf_page_that_unpacks_to_too_much(pdf, unit, size, cause):
    stream = zlib.compress(b"BT /F 10 Tf " + unit * (size // len(unit)), 1)
    packed = b"<</Filter/FlateDecode/Length %d>>stream\n%b\n" % (len(stream), stream)
    path = pdf([[]])
    path.write_bytes(path.read_bytes().replace(b"<</Length 0>>stream\n", packed))
    assert cause in refusal(path)


def test_a_pdf_that_only_starts_densely_opens_whole(pdf):
    text = read_document(pdf([[(700, "una carpeta " * 1000)], *[[]] * 1000, [(700, "Fin.")]])).text
    assert (text.count("carpeta"), text[-4:]) == (1000, "Fin.")
