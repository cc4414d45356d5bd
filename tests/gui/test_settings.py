import json

import pytest
from PySide6.QtCore import QLocale

from ffapp.gui.settings import Settings, native_of, read_settings


@pytest.mark.parametrize(
    ("system", "native"), [("pt_BR", "pt"), ("ro_RO", "ro"), ("de_DE", "en"), ("C", "en")]
)
def test_the_first_native_language_is_the_systems(system, native):
    assert native_of(QLocale(system)) == native


def test_settings_persist(launch):
    first = launch()
    first.pick(first.page.languages.native, "ro")
    first.pick(first.page.languages.language, "it")
    first.page.languages.writing.click()
    first.page.sensitivity.slider.setValue(71)
    size = first.editor.document().defaultFont().pointSizeF()
    first.command("Mărește")
    first.window.close()
    second = launch()
    bar = second.page.languages
    assert (bar.native.currentData(), bar.language.currentData(), bar.writing.isChecked()) == (
        "ro",
        "it",
        True,
    )
    assert second.page.sensitivity.slider.value() == 71
    assert second.editor.document().defaultFont().pointSizeF() > size


def test_the_text_is_never_set_to_the_learners_own_language(learner):
    learner.pick(learner.page.languages.language, "it")
    learner.pick(learner.page.languages.native, "it")
    assert learner.page.languages.language.currentText() == "Rileva la lingua"


@pytest.mark.parametrize(
    "content", [b"", b"\xff\x00", b"[1]", b'{"format": 2, "zoom": 3}', b'{"format": 1, "zo']
)
def test_unreadable_settings_give_the_defaults(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    assert read_settings(tmp_path / "settings.json") == Settings(native_of(QLocale.system()))


@pytest.mark.parametrize("wrong", [None, -7.5, "é", [[]], {}, float("nan")])
def test_a_damaged_value_costs_only_itself(tmp_path, wrong):
    stored = dict.fromkeys(vars(Settings("en")), wrong) | {"format": 1, "native": "fr"}
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    assert read_settings(tmp_path / "settings.json") == Settings("fr")
