"""A text as a file of each format, with as much markup as real programs write."""

import zlib
from collections.abc import Iterable, Mapping
from io import BytesIO
from textwrap import wrap
from zipfile import ZIP_DEFLATED, ZipFile

_PARAGRAPHS_A_CHAPTER, _LINES_A_PAGE = 50, 45
_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_RUN = '<w:r w:rsidR="00A1"><w:rPr><w:sz w:val="24"/><w:lang w:val="es-ES"/></w:rPr><w:t>{} </w:t></w:r>'


def archive(members: Mapping[str, str]) -> bytes:
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1) as file:
        for name, text in members.items():
            file.writestr(name, text)
    return data.getvalue()


def docx(body: str) -> bytes:
    return archive({"word/document.xml": f'<w:document xmlns:w="{_WORD}">{body}</w:document>'})


def epub(pages: list[str]) -> bytes:
    items = "".join(f'<item id="{n}" href="{n}.html"/><itemref idref="{n}"/>' for n in range(len(pages)))
    container = '<container><rootfile full-path="book.opf"/></container>'
    members = {"META-INF/container.xml": container, "book.opf": f"<package>{items}</package>"}
    return archive(members | {f"{n}.html": page for n, page in enumerate(pages)})


def pdf(contents: list[str]) -> bytes:
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(contents)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(contents)}/MediaBox[0 0 600 800]>>".encode(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for content in contents:
        stream = zlib.compress(f"BT /F 10 Tf 14 TL 50 750 Td {content} ET".encode("cp1252", "ignore"), 1)
        page = b"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>/Contents %d 0 R>>"
        objects.append(page % (len(objects) + 2))
        objects.append(b"<</Filter/FlateDecode/Length %d>>stream\n%b\nendstream" % (len(stream), stream))
    body = b"".join(b"%d 0 obj\n%b\nendobj\n" % item for item in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF"


def book(text: str, suffix: str) -> bytes:
    """`text` has its paragraphs a blank line apart, and no signs that a format would take for its own."""
    paragraphs = text.split("\n\n")
    if suffix == "md":
        return "\n\n".join(f"*Sí.* {paragraph}" for paragraph in paragraphs).encode()
    if suffix == "html":
        return _page(paragraphs).encode()
    if suffix == "epub":
        return epub(list(map(_page, _groups(paragraphs, _PARAGRAPHS_A_CHAPTER))))
    if suffix == "docx":
        return docx("".join(f"<w:p>{''.join(map(_RUN.format, wrap(p, 60)))}</w:p>" for p in paragraphs))
    if suffix == "pdf":
        lines = [f"({line})'" for paragraph in paragraphs for line in (*wrap(paragraph, 80), "")]
        return pdf(list(map(" ".join, _groups(lines, _LINES_A_PAGE))))
    if suffix in ("srt", "vtt"):
        cues = _groups([line for paragraph in paragraphs for line in wrap(paragraph, 40)], 2)
        return ("WEBVTT\n\n" * (suffix == "vtt") + "".join(map(_cue, range(len(cues)), cues))).encode()
    return text.encode()


def _groups(items: list[str], size: int) -> list[list[str]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def _page(paragraphs: Iterable[str]) -> str:
    return "".join(f'<p class="text"><span>{paragraph}</span></p>\n' for paragraph in paragraphs)


def _cue(number: int, lines: list[str]) -> str:
    second = f"{number // 3600 % 100:02}:{number // 60 % 60:02}:{number % 60:02}"
    return "\n".join([str(number + 1), f"{second}.000 --> {second}.900", *lines, "\n"])
