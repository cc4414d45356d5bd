import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QListView

from ffapp.gui.storage import Places
from ffapp.gui.translations import speak
from ffapp.gui.window import Window

PATIENCE = 30_000


class Learner:
    """Uses a real window as a person would, and reads what it shows."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def page(self):
        return self.window.check

    @property
    def editor(self):
        return self.page.editor

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settle(self):
        self.wait_until(lambda: self.window.interface_language == self.window.preferences.settings.native)
        self.wait_until(lambda: not self.page.live.pending and self.page.opening.isHidden())

    def paste(self, text):
        """In place of the whole text."""
        QApplication.clipboard().setText(text)
        self.editor.selectAll()
        self.editor.paste()
        self.settle()

    def open(self, path):
        self.window.files.open(path)
        self.settle()

    def drop(self, data):
        """On the text."""
        how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        point = self.editor.viewport().mapTo(self.window, QPointF(20, 20))
        for event in (QDragEnterEvent(point, *how), QDropEvent(point, *how)):
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.settle()

    def pick(self, picker, value):
        picker.setCurrentIndex(picker.findData(value))
        picker.activated.emit(picker.currentIndex())
        self.settle()

    def command(self, name, menu=None):
        """Choose the menu entry that starts so."""
        if menu:
            menu = self._action(menu, self.window.findChildren(QAction)).menu()
            menu.aboutToShow.emit()
        self._action(name, menu.actions() if menu else self.window.findChildren(QAction)).trigger()
        self.settle()

    def choose_file(self, path):
        dialog = next(dialog for dialog in self.window.findChildren(QFileDialog) if dialog.isVisible())
        dialog.findChild(QListView, "listView").clearSelection()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        assert dialog.selectedFiles()[0].startswith(str(path))
        dialog.accept()
        self.settle()

    def hear(self, words):
        """Wait for the strip below the pages to say this."""
        self.wait_until(lambda: words in self.read(self.window.news))

    def buttons_for(self, word):
        self.click(word)
        return self.window.tabs.word_actions()

    def save(self, word):
        button = self.buttons_for(word).save
        button.click()
        self.wait_until(button.isChecked)

    def visit(self, tab):
        """Open "words" or "practice", and give its page."""
        self.window.tabs.go_to({"words": 2, "practice": 3}[tab])
        page = getattr(self.window.tabs, tab)
        self.wait_until(lambda: not page.pending)
        return page

    def press(self, key):
        self.qtbot.keyClick(self.window.focusWidget(), key)

    def underlined(self):
        return [self.editor.cursor_at(mark.start, mark.end).selectedText() for mark in self.page.live.marks]

    def point_at(self, word):
        return self.editor.cursorRect(
            self.editor.cursor_at(self.editor.document().find(word).position() - 2)
        ).center()

    def click(self, word):
        self.qtbot.mouseClick(self.editor.viewport(), Qt.MouseButton.LeftButton, pos=self.point_at(word))

    def read(self, widget=None):
        """The labels of a widget: by default, of the card."""
        widget = widget or self.page.side.slot.view
        labels = [widget] if isinstance(widget, QLabel) else widget.findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisibleTo(self.window))

    def _action(self, name, actions):
        named = [action for action in actions if action.text().replace("&", "").startswith(name)]
        return min(named, key=lambda action: len(action.text()))


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    speak("en")


@pytest.fixture
def places(tmp_path):
    return Places(
        tmp_path / "config" / "settings.json", tmp_path / "drafts", tmp_path / "data" / "words.sqlite3"
    )


@pytest.fixture
def launch(qtbot, places):
    def open_window(*arguments, **settings):
        window = Window(places, *arguments)
        qtbot.addWidget(window)
        window.preferences.change(**settings)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        learner = Learner(qtbot, window)
        learner.settle()
        return learner

    return open_window


@pytest.fixture
def learner(launch):
    return launch(native="en")
