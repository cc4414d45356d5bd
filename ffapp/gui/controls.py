"""The controls around the text: its languages and mode above, and the sensitivity below."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QButtonGroup, QComboBox, QFrame, QSlider, QWidget

from ffapp.core import LANGUAGES
from ffapp.gui import wording
from ffapp.gui.marks import Marks
from ffapp.gui.parts import button, caption, label, picker, row
from ffapp.gui.settings import Preferences
from ffapp.gui.underlines import Swatch

_SENSITIVITY = (5, 95)
"""In hundredths: 100 less the threshold."""


def language_picker(name: str) -> QComboBox:
    languages = picker(name)
    for code in LANGUAGES:
        languages.addItem(wording.language_name(code), code)
    return languages


def choose(choices: QComboBox, value: str | None) -> None:
    choices.setCurrentIndex(max(0, choices.findData(value)))


def _disable(choices: QComboBox, code: str) -> None:
    items = choices.model()
    assert isinstance(items, QStandardItemModel)
    for number in range(choices.count()):
        items.item(number).setEnabled(choices.itemData(number) != code)


class LearningPicker(QWidget):
    """The language of the Words and Practice tabs."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.language = language_picker(self.tr("The language that you are learning"))
        self.language.activated.connect(lambda: preferences.change(learning=self.language.currentData()))
        self.setLayout(row(caption(self.tr("I’m learning"), self.language), self.language))
        preferences.changed.connect(self._follow_settings)
        self._follow_settings()

    def _follow_settings(self) -> None:
        language, native = self._preferences.settings.direction
        choose(self.language, language)
        _disable(self.language, native)


class LanguageBar(QFrame):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.language = language_picker(self.tr("Language of the text"))
        self.language.insertItem(0, "", None)
        self.language.activated.connect(lambda: preferences.change(language=self.language.currentData()))
        self.native = picker(self.tr("Your own language"))
        for code, language in LANGUAGES.items():
            self.native.addItem(language.own_name, code)  # legible whatever language the interface is in
        self.native.activated.connect(lambda: preferences.change(native=self.native.currentData()))
        self.reading = button(self.tr("Reading"), role="first")
        self.reading.setToolTip(self.tr("A native speaker wrote this text: explain its words"))
        self.writing = button(self.tr("My writing"), role="last")
        self.writing.setToolTip(self.tr("You wrote this text: offer replacements"))
        modes = QButtonGroup(self)
        for mode in (self.reading, self.writing):
            mode.setCheckable(True)
            modes.addButton(mode)
        self.writing.toggled.connect(lambda on: preferences.change(mode="writing" if on else "reading"))
        self.setProperty("role", "header")
        self.setLayout(
            row(
                row(caption(self.tr("Text"), self.language), self.language),
                row(caption(self.tr("I speak"), self.native), self.native),
                None,
                row(self.reading, self.writing, spacing=0),
                spacing=24,
                margins=(22, 10, 16, 10),
            )
        )
        self.show_detected(None)
        preferences.changed.connect(self._follow_settings)
        self._follow_settings()

    def showEvent(self, event: object) -> None:
        """As wide as its longest text from the start, or the bar would shift with each detection."""
        shown = self.language.itemText(0)
        self.show_detected(max(LANGUAGES, key=lambda code: len(wording.language_name(code))))
        self.language.setMinimumWidth(self.language.sizeHint().width())
        self.language.setItemText(0, shown)

    def show_detected(self, code: str | None) -> None:
        detected = self.tr("{language} (detected)").format(language=code and wording.language_name(code))
        self.language.setItemText(0, detected if code else self.tr("Detect language"))

    def _follow_settings(self) -> None:
        settings = self._preferences.settings
        choose(self.language, settings.language)
        choose(self.native, settings.native)
        (self.writing if settings.mode == "writing" else self.reading).setChecked(True)
        _disable(self.language, settings.native)


class SensitivityBar(QFrame):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(*_SENSITIVITY)
        self.slider.setAccessibleName(self.tr("Sensitivity"))
        self.slider.setToolTip(self.tr("Sensitivity"))
        self.slider.setMinimumWidth(48)
        self.slider.setMaximumWidth(220)
        self.slider.setValue(round(100 - 100 * preferences.settings.threshold))
        self.slider.valueChanged.connect(lambda value: preferences.change(threshold=(100 - value) / 100))
        self.hard, self.soft = label(wrap=False), label(wrap=False)
        self.hard.setToolTip(wording.verdict_explanation("hard"))
        self.soft.setToolTip(wording.verdict_explanation("soft"))
        self._counts = QWidget()
        self._counts.setLayout(
            row(
                row(Swatch("hard"), self.hard, spacing=4),
                row(Swatch("soft"), self.soft, spacing=4),
                spacing=14,
            )
        )
        ends = (label(text, "note", wrap=False) for text in (self.tr("worst only"), self.tr("every nuance")))
        line = row(caption(self.tr("Sensitivity"), self.slider), next(ends), self.slider, next(ends), None)
        line.insertSpacing(1, 8)
        line.setStretchFactor(self.slider, 4)
        line.addWidget(self._counts)
        line.setContentsMargins(22, 8, 18, 8)
        self.setProperty("role", "footer")
        self.setLayout(line)

    def nudge(self, hundredths: int) -> None:
        self.slider.setValue(self.slider.value() + hundredths)

    def show_counts(self, marks: Marks | None) -> None:
        """None where the text has not been checked: zeros would read as an all-clear."""
        self._counts.setVisible(marks is not None)
        kinds = [mark.flag.entry.kind for mark in marks.unplaced] if marks else []
        self.hard.setText(self.tr("%n hard", "false friends", kinds.count("hard")))
        self.soft.setText(self.tr("%n soft", "false friends", kinds.count("soft")))
