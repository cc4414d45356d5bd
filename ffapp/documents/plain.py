"""Plain text, unchanged but for its encoding."""

import re
from pathlib import Path

from ffapp.core import LANGUAGES, InputError, bundled_pack
from ffapp.core.detection import detect
from ffapp.documents.document import Source
from ffapp.documents.formats import BINARY_FORMATS, format_of
from ffapp.documents.limits import MOST_BYTES_A_CHARACTER, read_bytes, require_length

_USUAL_CODE_PAGE = "cp1252"
_SAMPLE_BYTES = 64
"""For the library's statistics, which cost time and decide nothing among these encodings."""


def read_plain(path: Path, code_page: str | None = _USUAL_CODE_PAGE) -> str:
    """For a list or a table, under any suffix."""
    data = read_bytes(path)
    if format_of(path, data) in BINARY_FORMATS:
        raise InputError(f"{path.name} is not a text file: save it as plain text", "not_text", path.name)
    return plain_text(Source(path.name, data, code_page))


def plain_text(source: Source) -> str:
    require_length(len(source.data) // MOST_BYTES_A_CHARACTER, source.name)
    text = decode(source)
    require_length(len(text), source.name)
    return text


def decode(source: Source) -> str:
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", source.code_page or _USUAL_CODE_PAGE]
    # A line of dots or of ¿¡ is "messy" to the library, and no reason to refuse a text.
    matches = from_bytes(
        source.data, 1, _SAMPLE_BYTES, threshold=10, cp_isolation=encodings, preemptive_behaviour=False
    )
    # Valid UTF-8 is UTF-8, even where the library finds its symbols less like prose than mojibake.
    match = next((match for match in matches if match.encoding == "utf_8"), matches.best())
    if match is None or _is_binary(str(match)):
        raise InputError(
            f"{source.name} is not a text file in UTF-8, UTF-16 or a Windows code page",
            "not_text",
            source.name,
        )
    if source.code_page or match.encoding != _USUAL_CODE_PAGE:
        return str(match)
    return _in_its_own_code_page(source.data) or str(match)


def _is_binary(text: str) -> bool:
    """A stray control character is no reason to refuse a text. In binary data they are one in ten."""
    start = text[:4096]
    return len(re.findall(r"[\0-\x08\x0e-\x1a]", start)) > 1 + len(start) // 50


def _in_its_own_code_page(data: bytes) -> str | None:
    """Only the words can tell Romanian *ă* from Portuguese *ã*: Windows gives them the same byte."""
    for language in LANGUAGES.values():
        if language.code_page != _USUAL_CODE_PAGE:
            text = data.decode(language.code_page, "replace")
            if detect(bundled_pack(), text, None, "en").detected == language.code:
                return text
    return None
