import re
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QApplication, QComboBox, QMenu, QPushButton

from ffapp import gui
from ffapp.core import LANGUAGES, InputError
from ffapp.core.errors import Fault
from ffapp.core.resources import resources_folder
from ffapp.gui.causes import cause_of
from ffapp.gui.parts import Slot

FOLDER = resources_folder() / "translations"
SOURCES = sorted(FOLDER.glob("*.ts"))
PLACEHOLDER = re.compile(r"\{\w*\}|%n|%\d|&")


def run(tool, *arguments):
    subprocess.run(
        [shutil.which(tool, path=sysconfig.get_path("scripts")), "-silent", *arguments], check=True
    )


def messages(path):
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment")): message
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def test_every_string_of_the_code_is_in_every_language(tmp_path):
    run("pyside6-lupdate", "-extensions", "py", Path(gui.__file__).parent, "-ts", tmp_path / "now_es.ts")
    wanted = messages(tmp_path / "now_es.ts")
    assert all(context.isidentifier() for context, _, _ in wanted)  # lupdate misreads some lines
    for code in LANGUAGES:
        needed = {key for key, message in wanted.items() if code != "en" or message.get("numerus")}
        assert messages(FOLDER / f"ffapp_{code}.ts").keys() == needed, "run make translations"


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.stem)
def test_translations_are_finished_and_keep_their_placeholders(path):
    for (_, source, _), message in messages(path).items():
        translation = message.find("translation")
        assert translation.get("type") is None, source
        forms = [form.text for form in translation] or [translation.text]
        assert len(forms) == ((3 if path.stem.endswith("ro") else 2) if "%n" in source else 1), source
        for form in forms:
            assert form and sorted(PLACEHOLDER.findall(form)) == sorted(PLACEHOLDER.findall(source)), source


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.stem)
def test_compiled_files_are_up_to_date(path, tmp_path):
    run("pyside6-lrelease", path, "-qm", tmp_path / "now.qm")
    assert (tmp_path / "now.qm").read_bytes() == path.with_suffix(".qm").read_bytes(), "run make translations"


def assert_fits(window):
    QApplication.processEvents()
    assert window.size().toTuple() == (1024, 640)
    assert window.tabs.currentWidget().childrenRect().width() == 1024
    controls = [each for kind in (QPushButton, QComboBox) for each in window.findChildren(kind)]
    squeezed = [each for each in controls if each.isVisible() and each.width() < each.sizeHint().width()]
    assert [each.accessibleName() or each.text() for each in squeezed] == []
    assert all(
        slot.widget().width() <= slot.viewport().width()
        for slot in window.findChildren(Slot)
        if slot.isVisible()
    )


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_fits_the_smallest_window_with_unique_mnemonics(launch, code):
    learner = launch(native=code, mode="writing")
    window = learner.window
    for menu in [window.menuBar(), *window.findChildren(QMenu)]:
        keys = re.findall(r"&(.)", " ".join(action.text() for action in menu.actions()).lower())
        assert len(keys) == len(set(keys)), keys
    assert (QCoreApplication.translate("QLineEdit", "&Copy") == "&Copy") == (code == "en")
    window.resize(1024, 640)
    assert_fits(window)
    window.text.show_sample("es" if code != "es" else "it")
    learner.settle()
    assert_fits(window)
    words = learner.visit("words")
    words.filters.commonest.click()
    learner.wait_until(window.tabs.word_actions)
    assert_fits(window)
    learner.visit("practice")
    assert_fits(window)


def test_a_change_of_language_keeps_the_text_its_history_and_the_place(learner, tmp_path):
    chapters = "".join(f"# Parte {n}\n\n" + "Mi abuelo tiene un burro.\n\n" * 60 for n in range(3))
    (tmp_path / "libro.md").write_text(chapters, "utf-8")
    learner.window.files.open(tmp_path / "libro.md")
    learner.settle()
    original = learner.editor.text()
    learner.command("Next Chapter")
    learner.editor.insertPlainText("Hola. ")
    place = learner.editor.place()
    learner.pick(learner.page.languages.native, "it")
    assert learner.window.tabs.tabText(0) == "Controlla"
    assert (learner.editor.place(), learner.page.chapters.titles.currentText()) == (place, "Parte 1")
    assert learner.window.windowTitle().startswith("libro.md") and learner.window.isWindowModified()
    assert "burro" in learner.underlined()
    learner.command("Annulla")
    assert learner.editor.text() == original


def test_counts_and_causes_are_translated(launch, tmp_path):
    learner = launch(native="ro")
    words = learner.visit("words")
    words.filters.commonest.click()
    learner.wait_until(lambda: words.count.text() == "100 de cuvinte")
    learner.window.files.open(tmp_path / "lipsă.pdf")
    learner.settle()
    assert "„lipsă.pdf” nu a fost găsit" in learner.read(learner.page.messages)
    assert len({cause_of(InputError("", fault)) for fault in get_args(Fault)}) == len(get_args(Fault))
