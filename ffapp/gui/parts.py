"""The small widgets that pages are built from. A `role` picks a rule of the style sheet."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from ffapp.gui import wording
from ffapp.gui.theme import book_font

Part = QWidget | QLayout | None
"""None stands for a stretch."""
Margins = tuple[int, int, int, int]
Box = TypeVar("Box", bound=QBoxLayout)

_NO_MARGINS = (0, 0, 0, 0)


def label(text: str = "", role: str = "", *, wrap: bool = True) -> QLabel:
    """Its text is never taken for markup."""
    widget = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setText(text)
    widget.setProperty("role", role)
    return widget


def book_label(text: str, scale: float = 1.15) -> QLabel:
    """For words as words, which can be selected and copied."""
    widget = label(text)
    widget.setFont(book_font(scale))
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    widget.setMinimumWidth(1)  # or one endless word would widen its panel
    return widget


def hint(text: str) -> QLabel:
    """What stands in the place of a card when there is none."""
    widget = label(text, "muted")
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    widget.setContentsMargins(24, 48, 24, 48)
    widget.setMinimumWidth(1)
    return widget


def badge(verdict: str) -> QLabel:
    widget = label(wording.verdict_name(verdict), verdict, wrap=False)
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    widget.setToolTip(wording.verdict_explanation(verdict))
    widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return widget


def button(text: str, on_click: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    widget = QPushButton(without_mnemonic(text))
    widget.setProperty("role", role)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setAutoDefault(True)  # Enter presses it too
    if on_click:
        widget.clicked.connect(lambda: on_click())
    return widget


def command(
    menu: QMenu, text: str, run: Callable[[], object], *keys: QKeySequence.StandardKey | str
) -> QAction:
    action = menu.addAction(text)
    bindings = (
        [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys
    )
    # Each once: a key that is bound twice is ambiguous, and does nothing.
    action.setShortcuts(list({key.toString(): key for group in bindings for key in group}.values()))
    action.triggered.connect(lambda: run())
    return action


def without_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def confirm(parent: QWidget, question: str, action: str) -> bool:
    """Before something that cannot be undone. Cancel is the default."""
    box = QMessageBox(QMessageBox.Icon.Warning, action, question, parent=parent)
    go_ahead = box.addButton(action, QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(
        box.addButton(wording.translate("Dialogs", "Cancel"), QMessageBox.ButtonRole.RejectRole)
    )
    box.exec()
    box.deleteLater()
    return box.clickedButton() is go_ahead


def picker(name: str, role: str = "") -> QComboBox:
    widget = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents, maxVisibleItems=16)
    widget.setItemDelegate(QStyledItemDelegate(widget))  # the default one ignores the style sheet
    widget.setAccessibleName(name)
    widget.setProperty("role", role)
    return widget


def meter(name: str, share: float = 0, role: str = "") -> QProgressBar:
    widget = QProgressBar(textVisible=False)
    widget.setValue(round(100 * share))
    widget.setAccessibleName(name)
    widget.setProperty("role", role)
    return widget


def caption(text: str, control: QWidget) -> QLabel:
    widget = label(text, "muted", wrap=False)
    widget.setBuddy(control)
    return widget


def rule() -> QFrame:
    line = frame("rule")
    line.setFixedHeight(1)
    return line


def frame(role: str, layout: QLayout | None = None) -> QFrame:
    widget = QFrame()
    widget.setProperty("role", role)
    if layout is not None:
        widget.setLayout(layout)
    return widget


def row(*parts: Part, spacing: int = 8, margins: Margins = _NO_MARGINS) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 8, margins: Margins = _NO_MARGINS) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins)


def _filled(box: Box, parts: tuple[Part, ...], spacing: int, margins: Margins) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(*margins)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


class Slot(QScrollArea):
    """Holds one view at a time, and scrolls rather than clip it."""

    def __init__(self, margins: Margins) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view = QWidget()
        self._column = column(self.view, None, spacing=0, margins=margins)
        self.setWidget(frame("", self._column))

    def show_view(self, view: QWidget) -> None:
        if self.view.isAncestorOf(self.window().focusWidget()):
            self.setFocus()  # or it would jump to whichever control comes next
        self._column.replaceWidget(self.view, view)
        self.view.hide()
        self.view.deleteLater()  # later, as one of its own buttons may have asked for the new view
        self.view = view
        view.show()
        self.verticalScrollBar().setValue(0)
        self._join_tab_order()

    def _join_tab_order(self) -> None:
        """A new widget would come last, after everything else in the window."""
        previous: QWidget = self
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Qt orders only widgets that take the focus
        for control in self.view.findChildren(QPushButton):
            QWidget.setTabOrder(previous, control)
            previous = control
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
