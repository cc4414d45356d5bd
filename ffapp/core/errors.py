"""The errors that users see. Each message is one line that names the cause."""

import errno
from typing import Literal

Fault = Literal[
    "archive",
    "busy",
    "damaged",
    "damaged_store",
    "folder",
    "forbidden",
    "full",
    "locked",
    "missing",
    "newer_store",
    "not_plain",
    "not_text",
    "other_format",
    "pack",
    "read_only",
    "scan",
    "too_large",
    "too_long",
]
"""The common causes, which the window tells in the learner's language."""


class FalseFriendsError(Exception):
    """Something that the user can mend, as opposed to a bug."""

    def __init__(self, message: str, fault: Fault | None = None, name: str = "") -> None:
        """`name` is that of the file at fault."""
        super().__init__(message)
        self.fault, self.name = fault, name


class InputError(FalseFriendsError):
    """A text, file, language or option that cannot be used."""


class PackError(FalseFriendsError):
    """A pack file that is missing, damaged or from another version."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "pack")


def fault_of(error: OSError, *, writing: bool) -> Fault | None:
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return "read_only" if writing else "forbidden"
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "full"
    return "missing" if error.errno == errno.ENOENT else None
