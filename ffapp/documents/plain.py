"""Plain text, unchanged but for its encoding."""

from pathlib import Path

from ffapp.core.errors import InputError


def read_plain(path: Path, code_page: str = "cp1252") -> str:
    from charset_normalizer import from_bytes

    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", code_page]).best()
    if match is None:
        raise InputError(f"{path} is not a text file")
    return str(match)
