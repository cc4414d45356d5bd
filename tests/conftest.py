import io
import sys

import pytest
from hypothesis import settings

from ffapp.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def ffapp(capsys, monkeypatch):
    """Run the command line, and give its exit code, standard output and standard error."""

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run
