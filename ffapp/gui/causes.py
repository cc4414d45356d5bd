"""Why something failed, in the words of the interface."""

from ffapp.core.errors import FalseFriendsError, Fault
from ffapp.documents import MOST_CHARACTERS
from ffapp.gui.wording import translate


def cause_of(error: Exception) -> str:
    """What follows a headline and its colon. A rare cause stays in the core's English."""
    if isinstance(error, FalseFriendsError) and error.fault:
        return _sentence(error.fault).format(name=error.name, millions=MOST_CHARACTERS // 10**6)
    return str(error) or repr(error)


def _sentence(fault: Fault) -> str:
    return {
        "archive": translate("Causes", "“{name}” is an archive. Unpack it first."),
        "busy": translate("Causes", "another program is using “{name}”. Try again in a moment."),
        "damaged": translate("Causes", "“{name}” is damaged, or is not what its name says. Get a new copy."),
        "damaged_store": translate("Causes", "“{name}” is damaged, or is not a file of saved words."),
        "folder": translate("Causes", "“{name}” is a folder, not a file."),
        "forbidden": translate("Causes", "you have no permission to read “{name}”."),
        "full": translate("Causes", "the disk is full or failing."),
        "locked": translate("Causes", "“{name}” is locked with a password or DRM. Use an unlocked copy."),
        "missing": translate("Causes", "“{name}” was not found. It may have been moved or deleted."),
        "newer_store": translate(
            "Causes", "“{name}” is from a newer False Friends, and was left untouched. Update to use it."
        ),
        "not_plain": translate(
            "Causes", "“{name}” is not for plain text. Choose a new name that ends in .txt."
        ),
        "not_text": translate("Causes", "“{name}” is not a text file."),
        "other_format": translate(
            "Causes", "the format of “{name}” is not supported. Convert it to DOCX, EPUB or plain text."
        ),
        "pack": translate("Causes", "the dictionaries are missing or damaged. Install False Friends again."),
        "read_only": translate("Causes", "“{name}” or its folder is read-only."),
        "scan": translate(
            "Causes", "“{name}” is a scan or a picture, with no text. Run text recognition (OCR) on it first."
        ),
        "too_large": translate("Causes", "“{name}” is too large. Split it into parts."),
        "too_long": translate(
            "Causes", "the text is over the limit of {millions} million characters. Split it into parts."
        ),
    }[fault]
