import pytest

from ffapp.core import check


@pytest.fixture(scope="session")
def flags():
    """The flags of a text at the default threshold, for a direction such as "es-en"."""

    def found(direction, text, mode="reading"):
        language, native = direction.split("-")
        return check(text, language=language, native=native, mode=mode).above()

    return found
