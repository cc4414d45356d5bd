import pytest

from ffapp.documents import MOST_CHARACTERS, read_document
from ffapp.documents.limits import MOST_MARKUP_BYTES

WORD = (
    '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">{}</w:document>'
)


@pytest.fixture
def text_of(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content.encode())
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


def test_deep_nesting_shows_no_script(text_of):
    assert text_of("a.html", "<b>" * 5000 + f"<script>{'a <b ' * 9000}</script>sí") == "sí"


def test_an_embedded_picture_is_no_markup(text_of):
    assert text_of("a.html", f'<p>Hola<img src="data:image/png;base64,{"A" * MOST_MARKUP_BYTES}">') == "Hola"


def test_long_markdown_reads_as_if_it_were_parsed_whole(text_of):
    section = "Un [éxito][1] que\n*sigue\naquí*.\n\n```\na *b*\n\nc\n```\n\n"
    section += "- uno\n\n    dos *más*\n\na|b\n-|-\nc|d\n\n"
    address = "[1]: https://example.invalid\n"
    assert text_of("a.md", section * 900 + address) == "\n\n".join([text_of("a.md", section + address)] * 900)


def test_markdown_goes_on_after_an_endless_code_block(text_of):
    text = text_of("a.md", "```\n" + "*una* línea de código\n" * 4000 + "```\n\n*Fin*")
    assert (text.count("*una*"), text[-5:]) == (4000, "\n\nFin")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r\r\n"])
def test_a_long_film_loses_no_line_and_gains_no_number(text_of, line_end):
    cues = (f"{n}\n00:00:01,000 --> 00:00:02,000\n{{\\an8}}<i>Van\n{n} más.</i>\n\n" for n in range(2000))
    text = text_of("a.srt", "".join(cues).replace("\n", line_end))
    assert text.split("\n\n") == [f"Van {n} más." for n in range(2000)]


@pytest.mark.parametrize(
    ("name", "start", "unit"),
    [
        ("a.html", "<b>" * 50_000, "</i>"),
        ("a.md", "", "\n"),
        ("a.srt", "00:00:01,000 --> 00:00:02,000\nHola", "\n"),
        ("a.srt", "00:00:01,000 --> 00:00:02,000\n", "{<a"),
        ("a.vtt", "00:01.000 --> 00:02.000\n", "\r"),
    ],
    ids=["stray end tags", "empty lines", "empty lines in a cue", "unclosed tags", "returns"],
)
def test_a_long_run_of_marks_loses_no_text(text_of, name, start, unit):
    assert text_of(name, start + unit * 200_000 + " carpeta").endswith("carpeta")


def test_a_docx_may_hold_the_longest_text_in_one_run(archive):
    body = WORD.format(f"<w:p><w:r><w:t>{'é' * MOST_CHARACTERS}</w:t></w:r></w:p>")
    assert len(read_document(archive("a.docx", {"word/document.xml": body})).text) == MOST_CHARACTERS


@pytest.mark.parametrize("table", [{}, {"book/toc.xhtml": '<nav><a href="&#xd800;"/></nav>'}])
def test_an_epub_opens_with_its_table_of_contents_missing_or_damaged(epub, table):
    path = epub(["<h1>Uno</h1>"], table, '<item id="toc" href="toc.xhtml" properties="nav"/>')
    assert read_document(path).chapters == (("Uno", 0),)
