import sys

import pytest

from ffapp.cli.main import main


@pytest.fixture
def no_lab(monkeypatch):
    for name in ("wordfreq", "ffapp.lab.build"):
        monkeypatch.setitem(sys.modules, name, None)


@pytest.mark.parametrize("verb", [(), ("build",)])
def test_without_its_extra_the_lab_says_how_to_get_it(ffapp, no_lab, verb):
    code, _, err = ffapp("lab", *verb)
    assert code == 2
    assert 'pip install ".[lab]"' in err


def test_with_its_extra_the_lab_asks_for_a_verb(ffapp):
    code, _, err = ffapp("lab")
    assert code == 2
    assert "VERB" in err


def test_a_windowed_program_needs_no_streams(monkeypatch):
    with monkeypatch.context() as windowed:
        windowed.setattr(sys, "stdout", None)
        windowed.setattr(sys, "stderr", None)
        codes = [main(["lookup", "perro", "--language", code, "--native", "en"]) for code in ("es", "xx")]
    assert codes == [0, 2]


def test_an_argument_too_long_for_a_file_name_is_a_misspelt_verb(ffapp):
    code, _, err = ffapp("x" * 300)
    assert code == 2
    assert "invalid choice" in err
