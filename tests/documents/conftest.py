import zipfile
from pathlib import Path

import pytest


@pytest.fixture
def samples():
    """One story: the DOCX, EPUB and PDF as LibreOffice saved it, and the HTML as Pandoc did."""
    return Path(__file__).parent / "samples"


@pytest.fixture
def archive(tmp_path):
    def write(name, members):
        with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as file:
            for member, content in members.items():
                file.writestr(member, content)
        return tmp_path / name

    return write


@pytest.fixture
def epub(archive):
    """A book whose pages are listed in the opposite of their reading order."""

    def write(pages, extra=None, manifest=""):
        items = [
            f'<item id="p{n}" href="p%C3%A1g%20{n}.xhtml" media-type="application/xhtml+xml"/>'
            for n in range(len(pages))
        ]
        spine = "".join(f'<itemref idref="p{n}"/>' for n in range(len(pages)))
        members = {
            "META-INF/container.xml": '<container><rootfile full-path="book/book.opf"/></container>',
            "book/book.opf": '<package xmlns="http://www.idpf.org/2007/opf"><title>Libro</title>'
            f"<manifest>{''.join(reversed(items))}{manifest}</manifest><spine>{spine}</spine></package>",
        }
        for n, page in enumerate(pages):
            members[f"book/pág {n}.xhtml"] = (
                '<?xml version="1.0" encoding="utf-8"?><html xmlns="http://www.w3.org/1999/xhtml">'
                f"<head><title/><script/></head><body>{page}</body></html>"
            )
        return archive("book.epub", members | (extra or {}))

    return write


@pytest.fixture
def pdf(tmp_path):
    """Pages of (height on the page, line of type)."""

    def write(pages):
        kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
        objects = [
            "<</Type/Catalog/Pages 2 0 R>>",
            f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
            "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
        ]
        for page in pages:
            content = "".join(f"BT /F 10 Tf 50 {y} Td ({line}) Tj ET\n" for y, line in page)
            objects.append(
                "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
                f"/Contents {len(objects) + 2} 0 R>>"
            )
            objects.append(f"<</Length {len(content)}>>stream\n{content}endstream")
        body = "".join(f"{n} 0 obj\n{item}\nendobj\n" for n, item in enumerate(objects, 1))
        (path := tmp_path / "book.pdf").write_text(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF", "cp1252")
        return path

    return write
