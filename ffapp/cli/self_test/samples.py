"""One sentence as the smallest document of each format."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from ffapp.documents.formats import FORMATS

SENTENCE = "Mi hermana está embarazada y compró dos carpetas."

_PAGE = f"<html><body><p>{SENTENCE}</p></body></html>"
# With no table of offsets, which PDFium works out.
_PDF = f"""%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 400 200] /Contents 4 0 R
  /Resources <</Font <</F 5 0 R>>>>>> endobj
4 0 obj <<>> stream
BT /F 12 Tf 20 100 Td ({SENTENCE}) Tj ET
endstream endobj
5 0 obj <</Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding>> endobj
trailer <</Root 1 0 R>>
%%EOF
"""
_BOOK = {
    "META-INF/container.xml": '<container><rootfile full-path="book.opf"/></container>',
    "book.opf": '<package><item id="page" href="page.xhtml"/><itemref idref="page"/></package>',
    "page.xhtml": _PAGE,
}
_LETTER = {"word/document.xml": f"<document><body><p><r><t>{SENTENCE}</t></r></p></body></document>"}


def sample(suffix: str) -> bytes:
    cue = "WEBVTT\n\n00:01.000 --> 00:02.000" if suffix == ".vtt" else "1\n00:00:01,000 --> 00:00:02,000"
    return {
        "plain": SENTENCE.encode("utf-16"),
        "markdown": f"*{SENTENCE}*".encode(),
        "web": _PAGE.encode(),
        "subtitles": f"{cue}\n{SENTENCE}\n".encode(),
        "epub": _archive(_BOOK),
        "word": _archive(_LETTER),
        "pdf": _PDF.encode("cp1252"),
    }[FORMATS[suffix]]


def _archive(members: dict[str, str]) -> bytes:
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()
