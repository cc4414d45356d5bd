"""Text in, flags out. Single words are in `ffapp.core.dictionary`, which needs NumPy and so loads apart."""

from ffapp.core.checker import check
from ffapp.core.errors import FalseFriendsError, InputError, PackError
from ffapp.core.falseness import DEFAULT_THRESHOLD
from ffapp.core.flags import Analysis, Flag, Mode, Replacement
from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.lexicon import Entry, Origin
from ffapp.core.pack.reader import Pack, bundled_pack

__all__ = [
    "DEFAULT_THRESHOLD",
    "LANGUAGES",
    "Analysis",
    "Entry",
    "FalseFriendsError",
    "Flag",
    "InputError",
    "Mode",
    "Origin",
    "Pack",
    "PackError",
    "Replacement",
    "bundled_pack",
    "check",
]
