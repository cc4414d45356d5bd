import socket

import pytest

from ffapp.documents import read_document

WORD = (
    '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">{}</w:document>'
)


@pytest.fixture
def text_of(tmp_path):
    def read(name, content):
        (tmp_path / name).write_text(content, "utf-8")
        return read_document(tmp_path / name).text

    return read


def test_html_gives_what_a_browser_shows(text_of):
    page = (
        "<title>t</title><style>p {}</style><script>if (a<b) x('<p>no')</script><!-- no -->"
        "<p>Un <b>é</b>xito\n  &amp; m&aacute;s<br>abajo<p hidden>no<p>uno"
        "<span style='display: none'>no</span><ul><li>dos<li>tres</ul><table><tr><td>a<td>b</table>fin"
    )
    assert text_of("a.html", page) == "Un éxito & más\nabajo\n\nuno\n\ndos\n\ntres\n\na\n\nb\n\nfin"


def test_unclosed_tags_lose_no_text(text_of):
    assert text_of("a.html", "<div><font>sí " * 5000).count("sí") == 5000


def test_markdown_loses_its_marks_and_its_front_matter(text_of):
    source = (
        "---\ntitle: x\n---\n> Un [éxito][1] \\*y\\* ![foto](a.png)~~más~~\n\n[1]: https://example.invalid\n"
    )
    assert text_of("a.md", source) == "Un éxito *y* más"


def test_speakers_in_subtitles_stay_apart(text_of):
    cues = (
        "1\n00:00:01,000 --> 00:00:02,000\n- Hola\n- Adiós...\n\n2\n00:00:02,000 --> 00:00:03,000\nYa voy.\n"
    )
    assert text_of("a.srt", cues) == "- Hola\n\n- Adiós...\n\nYa voy."


def test_an_epub_follows_its_spine_and_its_table_of_contents(epub):
    table = (
        '<html><nav><a href="../p%C3%A1g%200.xhtml">I</a>'
        '<a href="../p%C3%A1g%201.xhtml#b"><i>II</i></a></nav></html>'
    )
    fonts = '<encryption><CipherReference URI="book/font.otf"/></encryption>'
    path = epub(
        ["<h1>Uno 🎉</h1>", '<p>Dos&nbsp;más</p><p><a id="b"/>Tres</p>'],
        {"book/nav/toc.xhtml": table, "META-INF/encryption.xml": fonts},
        '<item id="toc" href="nav/toc.xhtml" properties="nav"/>',
    )
    document = read_document(path)
    assert (document.title, document.text) == ("Libro", "Uno 🎉\n\nDos\xa0más\n\nTres")
    assert document.chapters == (("I", 0), ("II", 16))


def test_a_docx_reads_with_its_changes_accepted(archive):
    box = "<w:txbxContent><w:p><w:r><w:t>Caja</w:t></w:r></w:p></w:txbxContent>"
    body = (
        "<w:p><w:r><w:t>Una </w:t></w:r><w:del><w:r><w:delText>no</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>car</w:t></w:r></w:ins><w:r><w:instrText>PAGE</w:instrText><w:t>peta</w:t></w:r>"
        f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
        "</mc:AlternateContent></w:p>"
    )
    note = WORD.format("<w:p><w:r><w:t>Nota</w:t></w:r></w:p>")
    path = archive("a.docx", {"word/document.xml": WORD.format(body), "word/footnotes.xml": note})
    assert read_document(path).text == "Una carpeta\n\nCaja\n\nNota"


def test_a_sentence_of_a_pdf_runs_on_over_wraps_and_pages(pdf):
    bodies = [
        [(700, "Ella estaba emba-"), (688, "razada, y com-")],
        [(700, "pró dos carpetas para"), (688, "Ana y su hermano."), (660, "Otro párrafo, que")],
        [(700, "acaba aquí.")],
    ]
    pages = [[(770, "Mi novela"), *body, (30, f"Página {n}")] for n, body in enumerate(bodies, 9)]
    assert read_document(pdf(pages)).text == (
        "Ella estaba emba\u00adrazada, y com\u00adpró dos carpetas para Ana y su hermano.\n\n"
        "Otro párrafo, que acaba aquí."
    )


def test_nothing_that_a_document_links_to_is_opened(tmp_path, text_of, archive, epub):
    (other := tmp_path / "other.txt").write_text("ajeno")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/x"
        entities = f'<!ENTITY far SYSTEM "{url}"><!ENTITY near SYSTEM "{other.as_uri()}">'
        doctype = f'<!DOCTYPE a SYSTEM "{url}" [{entities}]>'
        links = f'<link rel="stylesheet" href="{url}"><img src="{url}"><iframe src="{url}"></iframe><p>Hola'
        body = doctype + WORD.format("<w:p><w:r><w:t>Hola&far;&near;</w:t></w:r></w:p>")
        container = doctype + '<container>&far;<rootfile full-path="book/book.opf"/></container>'
        texts = [
            text_of("a.html", links),
            text_of("a.md", f"![]({url})\n\n{links}"),
            read_document(archive("a.docx", {"word/document.xml": body})).text,
            read_document(epub([links], {"META-INF/container.xml": container})).text,
        ]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert texts == ["Hola"] * 4
