import re
from pathlib import Path

from PySide6.QtCore import QMimeDatabase

from ffapp.documents import SUFFIXES

PACKAGING = Path(__file__).parent.parent / "packaging"


def test_linux_offers_to_open_every_format():
    entry = (PACKAGING / "linux/ffapp.desktop").read_text(encoding="utf-8")
    kinds = map(QMimeDatabase().mimeTypeForName, re.search("MimeType=(.*);", entry)[1].split(";"))
    assert {f".{suffix}" for kind in kinds for suffix in kind.suffixes()} >= set(SUFFIXES)


def test_windows_offers_to_open_every_format():
    script = (PACKAGING / "windows/installer.nsi").read_text(encoding="utf-8")
    assert set(re.findall(r"\$\{ACTION\} (\.\w+)", script)) == set(SUFFIXES)
