"""Beside the text: one card above, and the list of flags below."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from ffapp.gui.controls import choose
from ffapp.gui.flag_list import FlagList
from ffapp.gui.marks import Marks
from ffapp.gui.parts import Slot, column, frame, label, picker, row
from ffapp.gui.settings import Preferences

PANEL_EMS = 28
_CARD_EMS = {"reading": 26, "writing": 31}
"""Room for a usual card. It does not follow each card, or the list would move under the pointer."""


class SidePanel(QSplitter):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self._preferences = preferences
        self.slot, self.flags = Slot((16, 14, 16, 14)), FlagList()
        self.heading = label(role="heading", wrap=False)
        self.order = picker(self.tr("Order of the list"), "quiet")
        self.order.addItem(self.tr("By position"), "position")
        self.order.addItem(self.tr("Worst first"), "falseness")
        choose(self.order, preferences.settings.order)
        self.order.activated.connect(lambda: preferences.change(order=self.order.currentData()))
        heading = row(self.heading, None, self.order, margins=(10, 0, 0, 0))
        self._listing = frame("", column(heading, self.flags, spacing=0, margins=(16, 6, 8, 4)))
        self.addWidget(self.slot)
        self.addWidget(self._listing)
        self.setStretchFactor(1, 1)
        self.make_room_for_card()
        self.setMinimumWidth(self.fontInfo().pixelSize() * PANEL_EMS)

    def make_room_for_card(self) -> None:
        room = self.fontInfo().pixelSize() * _CARD_EMS[self._preferences.settings.mode]
        self.setSizes([room, max(1, self.height() - room)])

    def show_list(self, marks: Marks, of_chapter: bool) -> None:
        self.flags.show_marks(marks, self._preferences.settings.order)
        self.heading.setText(self.tr("In this chapter") if of_chapter else self.tr("In this text"))
        self._listing.setVisible(bool(marks))
