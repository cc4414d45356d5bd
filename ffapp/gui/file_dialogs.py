"""Asking for a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from ffapp.gui.settings import Settings
from ffapp.gui.wording import translate

OnChoice = Callable[[Path], None]


def ask_to_open(parent: QWidget, settings: Settings, title: str, kind: str, on_choice: OnChoice) -> None:
    """`kind` is a name and its patterns: Books (*.epub)."""
    dialog = _dialog(parent, settings, title, on_choice)
    dialog.setNameFilters([kind, translate("Dialogs", "All files") + " (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_save(
    parent: QWidget, settings: Settings, title: str, kind: str, name: str, on_choice: OnChoice
) -> None:
    """`name` is the one suggested. Its suffix is added to a name that has none."""
    dialog, suffix = _dialog(parent, settings, title, on_choice), name.rpartition(".")[2]
    dialog.setNameFilter(f"{kind} (*.{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.open()


def _dialog(parent: QWidget, settings: Settings, title: str, on_choice: OnChoice) -> QFileDialog:
    recent = settings.recent_files
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent.window(), title, str(Path(recent[0]).parent) if recent else documents)
    dialog.fileSelected.connect(lambda name: on_choice(Path(name)))
    dialog.finished.connect(dialog.deleteLater)
    return dialog
