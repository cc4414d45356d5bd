"""The errors that users see. Each message is one line that names the cause."""


class FalseFriendsError(Exception):
    """Something that the user can mend, as opposed to a bug."""


class InputError(FalseFriendsError):
    """A text, file, language or option that cannot be used."""


class PackError(FalseFriendsError):
    """A pack file that is missing, damaged or from another version."""
