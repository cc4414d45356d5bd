"""A strip beside the text that says one thing, and may offer one action."""

from collections.abc import Callable

from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QFrame

from ffapp.gui.parts import button, label, meter, row

Offer = tuple[str, Callable[[], object]]


class Banner(QFrame):
    def __init__(self, *, closable: bool) -> None:
        super().__init__()
        self._offer: Offer | None = None
        self._closable = closable
        self.message = label()
        self.message.setMinimumWidth(1)
        self.action = button("", self._act, "link")
        self.progress = meter(self.tr("Progress"))
        self.progress.setFixedWidth(140)
        self._close = button("×", self.hide, "link")
        self._close.setAccessibleName(self.tr("Dismiss"))
        line = row(self.message, self.progress, self.action, self._close, spacing=12, margins=(22, 8, 16, 8))
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()

    def say(self, text: str, offer: Offer | None = None, *, alert: bool = False, busy: bool = False) -> None:
        is_news = self.isHidden() or text != self.message.text()
        self._offer = offer
        self.message.setText(text)
        self.action.setText(offer[0] if offer else "")
        self.action.setVisible(bool(offer))
        self.progress.setValue(0)
        self.progress.setVisible(busy)
        self._close.setVisible(self._closable and not busy)
        self.setProperty("role", "alert" if alert else "banner")
        self.style().polish(self)
        self.setAccessibleName(text)
        self.show()
        if is_news:
            QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.Alert))

    def expire(self) -> None:
        """Bad news stays until it is dismissed."""
        if self.property("role") != "alert":
            self.hide()

    def _act(self) -> None:
        self.hide()
        if self._offer:
            self._offer[1]()
