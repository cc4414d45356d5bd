"""Writing files, so that a failure leaves the old one as it was."""

import os
from contextlib import suppress
from pathlib import Path

from ffapp.core.errors import InputError, fault_of
from ffapp.documents.formats import named_format
from ffapp.documents.plain import read_plain


def save_text(path: Path, text: str) -> None:
    """Save as UTF-8, line ends unchanged. Raises `InputError` rather than write over a book."""
    if named_format(path) != "plain" or _holds_other_than_text(path):
        raise InputError(
            f"cannot save plain text as {path.name}: choose a new name that ends in .txt",
            "not_plain",
            path.name,
        )
    write_atomically(path, text.encode(errors="replace"))


def _holds_other_than_text(path: Path) -> bool:
    if not os.path.isfile(path):  # noqa: PTH113 (Path's fails on too long a name)
        return False
    try:
        read_plain(path, "latin_1")
    except InputError as error:
        if error.fault == "forbidden":
            raise
        return True
    return False


def write_atomically(path: Path, data: bytes) -> None:
    target = Path(os.path.realpath(path))  # a link goes on pointing at the file
    temporary = target.parent / f".{os.urandom(8).hex()}.part"
    try:
        if target.exists() and not target.is_file():
            raise InputError(f"cannot write {path}: it is a folder or a device", "folder", path.name)
        if target.exists() and not os.access(target, os.W_OK):
            raise InputError(f"cannot write {path}: it is read-only", "read_only", path.name)
        with temporary.open("xb") as file:
            if target.exists():
                temporary.chmod(target.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    except OSError as error:
        fault = fault_of(error, writing=True)
        name = path.parent.name if fault == "missing" else path.name
        raise InputError(f"cannot write {path}: {error.strerror}", fault, name) from error
    finally:
        with suppress(OSError):
            temporary.unlink()
